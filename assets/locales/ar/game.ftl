## Names

name_ai = بوت الدامة
name_ai_at = بوت الدامة ({ $strength })
name_with_colour =
    { $name } ({ $colour ->
         [white] الأبيض
        *[black] الأسود
    })
name_anyone = أي شخص
name_forgotten = لاعب سابق
game_title = المباراة { $game }: { $white } ضد { $black }
thread_starter = ♟ { $title }
caption_move = النقلة
game_heading =
    {"**"}المباراة { $game }** · ⚪ { $white } · ⚫ { $black }{ $rules ->
         [federation] {" "}· قواعد الاتحاد
        *[plyyard] {""}
    }{ $rated ->
         [yes] {" "}· مصنّفة
        *[no] {""}
    }

## A running game

introduction =
    • لا شيء يتحرك هنا قطريًا: يخطو الحجر إلى الأمام أو إلى الجانب، على مربعات اللونين.
    • الأكل إجباري، ويكون بقفزة مستقيمة، وعليك أن تأكل أكبر عدد ممكن من القطع.
    • الحجر الذي يبلغ الصف الأخير يصير شيخًا، يتحرك أي مسافة على الصفوف والأعمدة.
player_played =
    لعب { $player } النقلة { $route }{ $taken ->
         [0] {""}
         [one] {" "}وأكل قطعة واحدة
         [two] {" "}وأكل قطعتين
         [few] {" "}وأكل { $taken } قطع
        *[other] {" "}وأكل { $taken } قطعة
    }{ $crowns ->
         [yes] ، وصار له شيخ جديد
        *[no] {""}
    }.
turn_ai = بوت الدامة يفكر…
turn_player =
    يا { $player }، **الدور لك** { $colour ->
         [white] بالأبيض
        *[black] بالأسود
    }.
turn_must_capture =
    عليك أن تأكل { $taken ->
         [one] قطعة واحدة
         [two] قطعتين
         [few] { $taken } قطع
        *[other] { $taken } قطعة
    }.
turn_how_to = اختر قطعة من الأزرار، أو اكتب نقلة مثل `/move { $route }`.
deadline_is = آخر موعد للنقلة: { $deadline }.
deadline_reminder = ⏳ أوشك وقتك على النفاد. آخر موعد للنقلة: { $deadline }.
deadline_overdue =
    ⌛ انتهت المهلة ({ $deadline }). ما زال بإمكانك اللعب، لكن بإمكان { $player } { $may_claim ->
         [yes] المطالبة بالفوز الآن
        *[no] إلغاء المباراة
    }.
deadline_overdue_theirs =
    ⌛ انتهت المهلة ({ $deadline })، فبإمكان { $player } { $may_claim ->
         [yes] المطالبة بالفوز
        *[no] إلغاء المباراة
    }.
deadline_closing = إن لم يفعل أحدكما شيئًا فستُغلق المباراة بلا نتيجة: { $closing }.
draw_countdown =
    تنتهي المباراة بالتعادل بعد { $plies ->
         [one] النقلة التالية
         [two] نقلتين
         [few] { $plies } نقلات من الطرفين معًا
        *[other] { $plies } نقلة من الطرفين معًا
    }، ما لم يحدث أكل أو ترقية.
news_draw_declined = رفض { $player } التعادل.
news_takeback_declined = رفض { $player } التراجع عن النقلة.
news_taken_back = تراجع { $player } عن نقلة.
news_hinted = 💡 طلب { $player } تلميحًا.
offer_draw = 🤝 يعرض { $player } التعادل على { $other }.
offer_takeback = ↩ يريد { $player } التراجع عن { $route }، إن وافق { $other }.

## The end

end_no_pieces = 🏆 **فاز { $winner }**: خسر { $loser } كل قطعه.
end_no_moves = 🏆 **فاز { $winner }**: لا يستطيع { $loser } الحركة.
end_resigned = 🏆 **فاز { $winner }**: استسلم { $loser }.
end_claimed = 🏆 **فاز { $winner }**: انتهى وقت { $loser }.
end_agreed = 🤝 **تعادل** بالاتفاق.
end_no_progress =
    🤝 **تعادل**: { $plies ->
         [one] نقلة واحدة
         [two] نقلتان
         [few] { $plies } نقلات
        *[other] { $plies } نقلة
    } على التوالي بلا أكل ولا ترقية.
end_one_against_one = 🤝 **تعادل**: بقيت لكل طرف قطعة واحدة.
end_repetition = 🤝 **تعادل**: تكررت الوضعية نفسها للمرة الثالثة.
end_aborted = أُلغيت المباراة، ولا تُحتسب.
end_abandoned = لم يعد أحد إلى هذه المباراة، فأُغلقت ولا تُحتسب.
end_stopped = أنهى أحد المشرفين المباراة. لا تُحتسب.
end_voided = ألغى أحد المشرفين النتيجة. لا تُحتسب المباراة.
rating_change = { $player }: { $rating } ({ $change })
end_too_short_to_rate =
    لم تُصنَّف: من المباريات التي تنتهي قبل أن يلعب كل طرف { $moves ->
         [one] نقلة واحدة
         [two] نقلتين
         [few] { $moves } نقلات
        *[other] { $moves } نقلة
    }، لا تُصنَّف بين اللاعبَين نفسيهما إلا واحدة في اليوم.

## Descriptions of a picture

alt_board =
    رقعة الدامة التركية، والدور { $colour ->
         [white] للأبيض
        *[black] للأسود
    }.
alt_side =
    { $colour ->
         [white] الأبيض
        *[black] الأسود
    }: { $pieces }.
alt_men =
    { $count ->
         [one] حجر
         [two] حجران
         [few] { $count } أحجار
         [many] { $count } حجرًا
        *[other] { $count } حجر
    } على { $squares }
alt_kings =
    { $count ->
         [one] شيخ
         [two] شيخان
         [few] { $count } شيوخ
         [many] { $count } شيخًا
        *[other] { $count } شيخ
    } على { $squares }
alt_no_pieces = بلا قطع
alt_played =
    تحرك { $colour ->
         [white] الأبيض
        *[black] الأسود
    } عبر { $squares }.
alt_arrow = سهم يمر عبر { $squares }.
alt_wrong_arrow = نقلة غير مسموحة تمر عبر { $squares }.
alt_bad_arrow = نقلة مسموحة لكنها سيئة تمر عبر { $squares }.
alt_victims = المأكول: { $victims }.
alt_selected = المختار: { $squares }.
alt_targets = المعلَّم: { $squares }.
alt_wrong_squares = المعلَّم بأنه خطأ: { $squares }.
alt_animation =
    صورة متحركة لمباراة في الدامة التركية من { $plies ->
         [one] نقلة واحدة
         [two] نقلتين
         [few] { $plies } نقلات
        *[other] { $plies } نقلة
    }.
