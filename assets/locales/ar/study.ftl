about_analyse = حلّل وضعية أو مباراة على انفراد
about_analyse_position = وضعية بصيغة FEN، مثل W:Wa2,Kb3:Ba7
about_analyse_moves = قائمة نقلات مثل e3-e4 a6-a5، أو مباراة بصيغة PDN
about_analyse_file = ملف PDN فيه مباراة أو أكثر
about_analyse_game = إحدى مبارياتك
about_analyse_rules = القواعد، إن لم تذكرها المباراة
about_games_finished = اعرض مبارياتك المنتهية، الأحدث أولًا
about_games_player = عضو آخر تريد رؤية مبارياته المنتهية هنا
about_export_all = كل مبارياتك المنتهية في ملف PDN واحد

## The analysis board

analysis_heading = 🔎 **التحليل**
analysis_players = { $white } ضد { $black }
analysis_in_variation = تفريع يبدأ من النقلة { $number } في المباراة.
analysis_to_move =
    الدور { $colour ->
         [white] للأبيض
        *[black] للأسود
    }.
analysis_won =
    {"**"}فاز { $colour ->
         [white] الأبيض
        *[black] الأسود
    }.**
analysis_drawn = **انتهت المباراة بالتعادل.**
analysis_thinking = أفكر…
analysis_verdict = { $verdict } (العمق { $depth }؛ والموجب لصالح الأبيض)
analysis_level = المباراة متكافئة تقريبًا
analysis_ahead =
    وضع { $colour ->
         [white] الأبيض
        *[black] الأسود
    } { $clearly ->
         [yes] أفضل بكثير
        *[no] أفضل
    }
analysis_wins_in =
    {"**"}نتيجة مؤكدة:** يفوز { $colour ->
         [white] الأبيض
        *[black] الأسود
    } في { $moves ->
         [one] نقلة واحدة
         [two] نقلتين
         [few] { $moves } نقلات
        *[other] { $moves } نقلة
    }
analysis_exact_win =
    {"**"}نتيجة مؤكدة:** يفوز { $colour ->
         [white] الأبيض
        *[black] الأسود
    }
analysis_exact_draw = **نتيجة مؤكدة:** تعادل
analysis_versus =
    تكمل اللعب { $colour ->
         [white] بالأبيض
        *[black] بالأسود
    } ضد { $is_level ->
         [yes] المستوى
        *[no] القوة
    } { $number }. لا تُحتسب النتيجة.
analysis_is_a_hint = يُحسب هذا تلميحًا في المباراة { $game }.
analysis_pick_level =
    أكمل اللعب من هنا { $colour ->
         [white] بالأبيض
        *[black] بالأسود
    }. ضد أي مستوى؟
analysis_pick_move = أي نقلة تريد أن ترى؟
analysis_exported = الوضعية هي { $fen }، وفي الملف النقلات بكل تفريعاتها وتعليقاتها.
analysis_offer =
    { $moves ->
         [0] هذه وضعية. هل أحللها؟
         [one] هذه مباراة من نقلة واحدة. هل أحللها؟
         [two] هذه مباراة من نقلتين. هل أحللها؟
         [few] هذه مباراة من { $moves } نقلات. هل أحللها؟
        *[other] هذه مباراة من { $moves } نقلة. هل أحللها؟
    }
analysis_where_to_play = هذه النقلة تصلح لرقعة التحليل ولإحدى مبارياتك. أين تريد أن تلعبها؟
analysis_one_source = حدّد واحدًا فقط من هذه: `game`، أو `file`، أو `position` مع `moves`.
analysis_is_gone = رقعة التحليل هذه لغيرك، أو لم تعد بين رقعك الأخيرة (وعددها { $most }). الأمر `/analyse` يفتح رقعة جديدة.
analysis_paste_is_gone = لم يعد ما لصقته محفوظًا. الصقه مجددًا، أو أعطه للأمر `/analyse`.
analysis_game_is_running = لا تُحلَّل مباراة بين لاعبَين قبل انتهائها.
analysis_line_is_full = لا يمكن إطالة هذا التفريع أكثر. صدّر الوضعية، وأكمل منها بالأمر `/analyse`.
analysis_no_move_left = لم تبقَ هنا نقلة. ارجع خطوة لتجرب غيرها.

analysis_button_analyse = 🔎 تحليل
analysis_button_engine = 🔎 أفضل النقلات
analysis_button_engine_off = إخفاء الاقتراحات
analysis_button_deeper = فكّر أطول
analysis_button_jump = انتقال إلى نقلة…
analysis_button_moves = النقلات { $from }–{ $to }
analysis_button_main_line = ↩ المباراة
analysis_button_play_on = إكمال اللعب ضد الكمبيوتر
analysis_button_level = المستوى { $level }
analysis_button_ai_move = ليلعب الكمبيوتر
analysis_button_export = تصدير
analysis_button_here = على رقعة التحليل

terminal_mark_candidate = `( 1` حيث تنتهي أولى النقلات المرقّمة، وكذلك ما بعدها
terminal_mark_gauge = `w[##--]b` صاحب الأفضلية: كلما زادت `#` كان وضع الأبيض أفضل

## Files and pasted games

file_too_large = الملف { $name } أكبر من { $most } كيلوبايت. أرسل المباريات التي تريد رؤيتها فقط.
file_not_fetched = لم أستطع قراءة { $name }. تأكد أن الملف موجود ويمكن فتحه، ثم حاول مجددًا.
file_too_many = لم أقرأ { $name } لأن ملفات كثيرة تصل في وقت واحد. أرسله مجددًا بعد قليل.
file_too_many_games =
    هذا أكثر من { $most ->
         [one] مباراة واحدة
         [two] مباراتين
         [few] { $most } مباريات
        *[other] { $most } مباراة
    }. أرسل ما تريد رؤيته فقط.
file_game_too_long =
    في المباراة { $game } أكثر من { $most ->
         [one] نقلة واحدة
         [two] نقلتين
         [few] { $most } نقلات
        *[other] { $most } نقلة
    } للطرفين معًا.
file_more_faults =
    وتعذّرت كذلك قراءة { $count ->
         [one] مباراة أخرى
         [two] مباراتين أخريين
         [few] { $count } مباريات أخرى
        *[other] { $count } مباراة أخرى
    }.
file_which_game =
    {"**"}في الملف { $count ->
         [one] مباراة واحدة
         [two] مباراتان
         [few] { $count } مباريات
        *[other] { $count } مباراة
    }. أيها تريد؟**
file_is_gone = أحتفظ بآخر ملف أرسلته فقط. أرسل هذا مجددًا بالأمر `/analyse`.
pdn_not_text = هذا الملف ليس نصًا. احفظ المباراة نصًا عاديًا بصيغة PDN.
pdn_no_game = لم أجد في ذلك مباراة. تُكتب قائمة النقلات هكذا: `1. e3-e4 a6-a5`.
pdn_bad_move =
    المباراة { $game }، النقلة { $number } { $mover ->
         [white] للأبيض
        *[black] للأسود
    }، «{ $written }»: { $cause }
pdn_bad_line = المباراة { $game }، السطر { $line }: { $cause }
pdn_ambiguous =
    هذا ينطبق على { $count ->
         [one] نقلة واحدة
         [two] نقلتين
         [few] { $count } نقلات
        *[other] { $count } نقلة
    }. اكتب كل مربع تنزل عليه القطعة.
pdn_game_over = كانت المباراة قد انتهت بحكم القواعد.
pdn_game_type = نوع اللعبة «{ $value }» ليس الدامة التركية، فرقمها 30.
pdn_bad_value = لا يصح أن تكون قيمة الوسم { $name } هي «{ $value }».
pdn_two_results = النتيجة { $tag } في الوسوم، لكنها { $end } بعد النقلات.
pdn_tag_twice = يوجد وسمان مختلفان باسم { $name }.
pdn_no_tag = «{ $written }» ليس وسمًا مثل `[White "Name"]`.
pdn_tag_among_moves = الأقواس المربعة للوسوم التي تسبق النقلات.
pdn_unclosed = هذا القوس { $bracket } لم يُغلق.
pdn_unopened = هذا القوس { $bracket } لا يغلق شيئًا.
pdn_too_deep =
    التفريعات متداخلة في أكثر من { $most ->
         [one] طبقة واحدة
         [two] طبقتين
         [few] { $most } طبقات
        *[other] { $most } طبقة
    }.
pdn_too_long =
    في المباراة أكثر من { $most ->
         [one] نقلة واحدة
         [two] نقلتين
         [few] { $most } نقلات
        *[other] { $most } نقلة
    } للطرفين معًا.
pdn_too_many_tags =
    في المباراة أكثر من { $most ->
         [one] وسم واحد
         [two] وسمين
         [few] { $most } وسوم
         [many] { $most } وسمًا
        *[other] { $most } وسم
    }.

## The archive

archive_heading = **مبارياتك المنتهية.** اختر واحدة لتحليلها.
archive_heading_of = **مباريات { $player } المنتهية هنا.** اختر واحدة لتحليلها.
archive_line =
    { $game } · { $date } · { $colour ->
         [white] ⚪
        *[black] ⚫
    } ضد { $opponent } · { $result ->
         [won] **فوز**
         [lost] خسارة
         [drawn] تعادل
        *[none] بلا نتيجة
    }
archive_length =
    { $moves ->
         [zero] بلا نقلات
         [one] نقلة واحدة
         [two] نقلتان
         [few] { $moves } نقلات
        *[other] { $moves } نقلة
    }
archive_empty = لم تُنهِ أي مباراة بعد. ابدأ واحدة بالأمر `/play`.
archive_empty_of = لم يُنهِ { $player } مباراة يمكنك رؤيتها من هنا.
archive_only_on_servers = لا تُعرض مباريات لاعب آخر إلا حيث لُعبت.
archive_button = المباريات المنتهية
archive_button_newest = أحدثها ⏮
archive_button_newer = أحدث ◀
archive_button_older = ▶ أقدم
archive_button_oldest = ⏭ أقدمها
archive_button_export = تصدير الكل
export_all =
    { $count ->
         [one] مباراة واحدة
         [two] مباراتان
         [few] { $count } مباريات
        *[other] { $count } مباراة
    }، الأحدث أولًا.{ $is_cut ->
         [yes] {" "}أما الأقدم فلا يتسع لها الملف هنا.
        *[no] {""}
    }
export_all_is_pdn = لا تُصدَّر المباريات كلها معًا إلا بصيغة PDN.

## Progress

profile_graph =
    { $live ->
         [yes] تصنيف المباريات بالساعة
        *[no] التصنيف
    }، { $games ->
         [one] مباراة واحدة
         [two] آخر مباراتين
         [few] آخر { $games } مباريات
        *[other] آخر { $games } مباراة
    }
profile_alt_graph = رسم بياني. { $label }: من { $from } إلى { $to }.
profile_puzzles =
    🧩 تصنيف الألغاز: **{ $rating }** · السلسلة اليومية: { $days ->
         [zero] لا يوجد
         [one] 🔥 يوم واحد
         [two] 🔥 يومان
         [few] 🔥 { $days } أيام
         [many] 🔥 { $days } يومًا
        *[other] 🔥 { $days } يوم
    }
profile_no_puzzles = 🧩 لا ألغاز بعد: الأمر `/puzzle` يأتي بواحد.
profile_course = 📖 الدروس: { $bar } { $passed } من { $count }
