## The challenge's message

challenge_to = ⚔ يا { $invited }، **لديك تحدٍّ من { $challenger }** في الدامة التركية (المباراة { $game }).
challenge_open = ⚔ **{ $challenger } يبحث عن منافس** في الدامة التركية (المباراة { $game }). القبول متاح للجميع.
challenge_colours = ⚪ الأبيض: { $white } · ⚫ الأسود: { $black }
challenge_time =
    { $time } · { $rated ->
         [yes] مصنّفة
        *[no] ودّية
    }
challenge_set_position = تبدأ المباراة من الوضعية المعروضة.
challenge_expires = آخر موعد للقبول: { $when }
challenge_accepted = ⚔ قبل { $player } تحدي { $challenger }. بدأت المباراة { $game }.
challenge_declined = رفض { $player } تحدي { $challenger }.
challenge_withdrawn = سحب { $challenger } التحدي.

## Refusals

open_with_opponent = التحدي المفتوح للجميع. احذف `open` أو `opponent`.
challenge_needs_server = تحدَّ الآخرين في مجموعة أو قناة تريان فيها المباراة معًا. من هنا يمكنك اللعب ضد الكمبيوتر، أو دعوة من تشاء بالأمر `/play invite:true`.
challenge_yourself = لا يمكنك تحدي نفسك. احذف `opponent` لتلعب ضد الكمبيوتر.
challenge_a_bot = البوتات الأخرى لا تلعب. احذف `opponent` لتلعب ضد الكمبيوتر.
takes_no_challenges = { $player } لا يستقبل التحديات.
already_playing = لديك هنا مباراة مفتوحة كهذه مع هذا المنافس. في القناة الواحدة مباراة بالساعة وأخرى بالأيام مع كل منافس.
challenge_is_gone = لم يعد هذا التحدي مفتوحًا.
challenge_is_taken = قبل شخص آخر هذا التحدي.
challenge_is_yours = هذا تحديك أنت، ويجب أن يقبله غيرك.
challenge_not_for_you = هذا التحدي ليس لك. ابدأ تحديك بالأمر `/play`.
challenge_not_yours = لا يسحب التحدي إلا صاحبه.
opponent_is_gone = لم يعد هذا المنافس مسجّلًا هنا.

## What became of it, where that was not decided on its message

challenge_was_accepted = ⚔ قُبل التحدي. بدأت المباراة { $game }.
challenge_was_declined = رُفض التحدي { $game }.
challenge_was_withdrawn = سُحب التحدي { $game }.
challenge_has_expired = انتهت مهلة التحدي { $game }.

## To the challenger

challenge_sent = تحديك في الطريق.
challenge_not_pinged = لم يُرسل إشعار جديد، فقد أُرسل إشعار بتحديك السابق.
