## Finding the game

no_game_here = ليست لديك مباراة هنا. ابدأ واحدة بالأمر `/play`.
no_finished_game = لم تُنهِ أي مباراة في هذه القناة بعد.
no_such_game = لا توجد هنا مباراة كهذه. اختر واحدة من الاقتراحات.
game_is_gone = لم تعد هذه المباراة موجودة.
private_elsewhere = هذا أمر خاص، وسيرى الجميع هنا الجواب. اسأل في قناته، أو في محادثة خاصة معي.
which_game = أي مباراة تقصد؟
game_moved_on = تقدمت المباراة. هذا وضعها الآن.
not_your_game = هذا للاعبَي المباراة وحدهما. ابدأ مباراتك بالأمر `/play`.
game_not_begun = لم تبدأ هذه المباراة، فالتحدي ما زال مفتوحًا.
game_is_over = انتهت هذه المباراة.
not_your_turn = ليس الدور لك، بل دور { $player }.

## Starting a game

position_is_over = المباراة منتهية في هذه الوضعية. أعطني وضعية فيها نقلة تُلعب.
rated_against_ai = المباريات ضد الكمبيوتر لا تكون مصنّفة. حدّد `opponent` أو احذف `rated`.
rated_from_position = المباريات من وضعية مخصصة لا تكون مصنّفة. احذف `position` أو `rated`.
replace_ai_game = أنت تلعب هنا ضد الكمبيوتر في المباراة { $game }. هل تستسلم فيها وتبدأ مباراة جديدة؟
game_has_begun = بدأت المباراة { $game }.

## Moving

you_played = لعبت { $route }.
now_to_move = الآن دور { $player }.
move_is_ambiguous =
    هذا ينطبق على { $count ->
         [one] نقلة واحدة
         [two] نقلتين
         [few] { $count } نقلات
        *[other] { $count } نقلة
    }. أيها تقصد؟
moves_for =
    دور { $player }، { $colour ->
         [white] بالأبيض
        *[black] بالأسود
    }.
legal_steps =
    { $count ->
         [one] النقلة الوحيدة المسموحة
         [two] النقلتان المسموحتان
        *[other] النقلات المسموحة ({ $count })
    }: { $moves }
legal_captures =
    { $count ->
         [one] الأكلة الواجبة تأخذ
         [two] أمامك أكلتان، تأخذ كل منهما
         [few] أمامك { $count } أكلات، تأخذ كل منها
        *[other] أمامك { $count } أكلة، تأخذ كل منها
    } { $taken ->
         [one] قطعة واحدة
         [two] قطعتين
         [few] { $taken } قطع
        *[other] { $taken } قطعة
    }:
pick_piece = اختر قطعة.
pick_target = إلى أين تذهب القطعة التي على { $square }؟
pick_next_jump = حتى الآن { $route }. إلى أين تقفز بعدها؟
pick_not_yours = ليست لك قطعة على { $square }. تُكتب النقلة بمربع بدايتها ومربع نهايتها.
pick_other_must_capture = لا تتحرك القطعة التي على { $square } الآن، فعليك أن تلعب الأكلة الأكبر.
pick_cannot_move = القطعة التي على { $square } محاصرة.
confirm_move = هل تلعب { $route }؟
is_that_a_move = هل هذه نقلتك؟ لم يُلعب شيء بعد.
not_a_move = لم أجد في ذلك نقلة. اكتب نقلة مثل `e3-e4`، أو راجع `/help`.
text_withheld = لا أستطيع قراءة هذه الرسالة. لتلعب، اضغط على الأزرار تحت الرقعة، أو استخدم `/move`، أو اذكرني أنا (لا رتبتي) مع نقلة مثل `e3-e4`.
no_exercise_here = ليس لديك هنا درس أو لغز مفتوح. افتح واحدًا بالأمر `/learn` أو `/puzzle`.

## Offers and endings

nothing_to_take_back = ليست لديك نقلة تتراجع عنها.
you_took_back = تراجعت عن { $route }.
you_offered_draw = عرضت التعادل. بإمكان { $player } قبوله، أو رفضه بلعب نقلة.
you_asked_takeback = طلبت التراجع عن نقلتك. يلزم أن يوافق { $player }.
offer_still_stands = ما زال عرضك قائمًا.
offer_once_a_move = سبق أن طلبت ذلك. يمكنك الطلب مجددًا بعد النقلة التالية.
offer_is_yours = هذا عرضك أنت، ويجب أن يقبله خصمك.
you_withdrew_offer = سحبت عرضك.
you_declined_offer = رفضت العرض.
you_accepted_offer = قبلت العرض.
confirm_resign = هل تستسلم في المباراة { $game }؟ سيفوز { $player }.
confirm_abort = لا تُصنَّف المباراة { $game } قبل أن يلعب الطرفان. هل تلغيها؟ لن تُحتسب.
you_resigned = استسلمت.
claim_on_own_turn = وقتك أنت هو الذي انتهى. ما زال بإمكانك اللعب.
you_claimed = فزت بانتهاء وقت خصمك.
cancelled = حسنًا، لم يتغير شيء.

## Hints

no_hints_when_rated = لا تلميحات في المباراة المصنّفة. يمكنك مراجعتها بعد انتهائها بالأمر `/review`.
position_from_rated_game = هذه الوضعية قريبة جدًا من مباراتك المصنّفة { $game }، فلا تُحلَّل حتى تتقدم تلك المباراة.
hint_looking = 💡 أبحث عن نقلة…
hint_move = 💡 جرّب { $route }.
hint_wins_in =
    تفوز بها حتمًا في { $moves ->
         [one] نقلة واحدة
         [two] نقلتين
         [few] { $moves } نقلات
        *[other] { $moves } نقلة
    }.
hint_loses_in =
    إن لعب خصمك الأفضل خسرت مع ذلك في { $moves ->
         [one] نقلة واحدة
         [two] نقلتين
         [few] { $moves } نقلات
        *[other] { $moves } نقلة
    }.
hint_exact_win = النتيجة مؤكدة بجداول النهايات: أنت فائز.
hint_exact_loss = النتيجة مؤكدة بجداول النهايات: تخسر إن لعب خصمك الأفضل.
hint_exact_draw = النتيجة المؤكدة مع أفضل لعب هي التعادل.
hint_level = المباراة متكافئة تقريبًا.
hint_ahead =
    وضعك أفضل { $clearly ->
         [yes] بوضوح
        *[no] قليلًا
    }.
hint_behind =
    وضعك أسوأ { $clearly ->
         [yes] بوضوح
        *[no] قليلًا
    }.

## History and plans

history_at =
    { $ply ->
         [0] وضعية البداية.
        *[other] الخطوة { $ply } من { $plies }.
    }
nothing_to_animate = لا توجد نقلات لصورة متحركة بعد.
too_long_to_animate = هذه المباراة أطول من أن أرسلها هنا في صورة متحركة. تجدها كاملة بالأمر `/export` مع `format:pdn`.
plan_heading = **التخطيط في المباراة { $game }.** لا يرى هذا غيرك.
plan_pick =
    جرّب نقلة { $colour ->
         [white] للأبيض
        *[black] للأسود
    }.
plan_ends_game = هنا تنتهي المباراة.
plan_is_full = بلغ هذا التفريع أقصى طول للخطة.
plan_how_to_save = يمكنك حفظ تفريع فيه نقلة خصمك وردّك عليها: إن لعبها جاء ردّك فورًا.
plans_saved = نقلاتك المشروطة:
plan_saved = تم الحفظ. إن دخل خصمك هذا التفريع جاء ردّك فورًا.
plans_dropped = حُذفت نقلاتك المشروطة.
