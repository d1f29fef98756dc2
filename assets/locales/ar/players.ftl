## A player's games

games_none = ليست لديك مباريات مفتوحة. ابدأ واحدة بالأمر `/play`.
games_heading = **مبارياتك**: المفتوحة { $count }، وينتظرك منها { $waiting }
games_against = المباراة { $game } ضد { $player }
games_you_challenged = تحديك
games_challenges_you = **يتحداك**
games_your_move = **الدور لك**
games_offer_waits = **عرض ينتظرك**
games_their_move = الدور للخصم
games_due = آخر موعد { $deadline }

## Ratings

profile_empty = لم يُنهِ { $player } أي مباراة هنا بعد.
profile_unrated = لا مباريات مصنّفة بعد.
profile_rating =
    { $live ->
         [yes] تصنيف المباريات بالساعة
        *[no] التصنيف
    }: **{ $rating }** بعد { $games ->
         [one] مباراة مصنّفة واحدة
         [two] مباراتين مصنّفتين
         [few] { $games } مباريات مصنّفة
        *[other] { $games } مباراة مصنّفة
    }{ $provisional ->
         [yes] ، وما زال مؤقتًا
        *[no] {""}
    }
profile_against_people = ضد اللاعبين: { $record }
profile_against_ai = ضد الكمبيوتر: { $record }
profile_against = ضد { $player }: { $record }
tally = فوز { $wins }، تعادل { $draws }، خسارة { $losses }
leaderboard_empty = لا تصنيف لأحد هنا بعد. تحدَّ أحدًا في مجموعة أو قناة بالأمر `/play` مع `rated`.
leaderboard_heading =
    {"**"}المتصدرون** · { $live ->
         [yes] المباريات بالساعة
        *[no] المباريات بالأيام
    }
leaderboard_line = { $rank } { $player } · { $rating } · { $record }
leaderboard_provisional = العلامة ≈ تعني أن التصنيف ما زال مؤقتًا. وتشمل النتائج المباريات الودّية ضد اللاعبين.

## Settings

settings_overview =
    { $changed ->
         [yes] تم الحفظ. هذه إعداداتك:
        *[no] هذه إعداداتك؛ لتغيير أحدها أضف خياره إلى `/settings`:
    }
    اللغة (`language`): { $spoken }
    الإشعارات (`notices`): { $notices }
    الرقعة (`board`): { $board }
    تأكيد النقلات (`confirm`): { $confirm }
    لعب النقلات الإجبارية تلقائيًا (`autoplay`): { $autoplay }
    استقبال التحديات (`challenges`): { $challenges }
    الصعوبة التلقائية (`adaptive`): { $adaptive }
    إظهار اسمي في الترتيب العام (`leaderboard`): { $leaderboard }
    المحظورون (`block`): { $blocked }
on_or_off =
    { $on ->
         [yes] مفعّل
        *[no] معطّل
    }
nobody = لا أحد
admin_overview =
    {"**"}هذا النادي**
    القواعد (`rules`): { $rules }
    إعداد الكمبيوتر المعتاد (`level`، `strength`): { $strength }
    اللغة (`language`): { $spoken }
    لغز اليوم (`puzzle`): { $puzzle }
    من ينشئ البطولات (`organisers`): { $organisers }
    من يواجهه الباحثون عن منافس من هنا (`seeks`): { $seeks }
    الممنوعون (`bar`): { $barred }
admin_threads =
    محادثة فرعية لكل مباراة بين لاعبَين (`threads`): { $threads }
    محادثة فرعية لكل مباراة ضد الكمبيوتر (`ai_threads`): { $ai_threads }
admin_ended = أُنهيت المباراة { $game } بلا نتيجة.
admin_voided = لم تعد نتيجة المباراة { $game } تُحتسب في النتائج ولا في التصنيف.
admin_voided_player =
    { $count ->
         [0] لا نتائج هنا للاعب { $player }.
         [one] أُلغيت نتائج { $player } في مباراة واحدة، فلا تُحتسب في السجل ولا في التصنيف.
         [two] أُلغيت نتائج { $player } في مباراتين، فلا تُحتسب في السجل ولا في التصنيف.
         [few] أُلغيت نتائج { $player } في { $count } مباريات، فلا تُحتسب في السجل ولا في التصنيف.
        *[other] أُلغيت نتائج { $player } في { $count } مباراة، فلا تُحتسب في السجل ولا في التصنيف.
    }
admin_no_result = ليست لهذه المباراة نتيجة تُلغى.

## Being forgotten

confirm_forget = هل تريد حذف كل بياناتك المحفوظة، في كل مكان؟ ستُحذف نهائيًا إعداداتك وتصنيفاتك وتقدمك ودراساتك ومبارياتك ضد الكمبيوتر. وتُعدّ مستسلمًا في مبارياتك الجارية، وتبقى مبارياتك عند منافسيك دون اسمك.
forgotten = تم. حُذفت كل بياناتك.
forget_nothing = لا توجد بيانات محفوظة عنك.
