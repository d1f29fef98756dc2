## Commands

about_tournament = شارك في بطولة أو تابعها أو نظّمها
about_tournament_create = أعلن بطولة جديدة في هذه القناة
about_tournament_join = سجّل في بطولة
about_tournament_leave = غادر بطولة
about_tournament_start = ابدأ بطولتك أو جولتها التالية الآن
about_tournament_standings = اعرض جدول النتائج أو مخطط الأدوار
about_tournament_export = صدّر بطولة في ملف
about_tournament_manage = استبعد لاعبًا، أو سجّل نتيجة، أو مدّد جولة أو أنهِها، أو ألغِ البطولة
about_tournament_tournament = أي بطولة، إن كانت هناك أكثر من واحدة
about_tournament_name = اسم البطولة
about_tournament_format = نظام اللعب (المعتاد نظام الدوري)
about_tournament_rounds = عدد الجولات في النظام السويسري (المعتاد حسب عدد اللاعبين)
about_tournament_days = عدد الأيام لكل نقلة، من 1 إلى 14 (المعتاد 3)
about_tournament_start_time = متى تبدأ تلقائيًا، مثل 2h أو 19:00 أو السبت 19:00
about_tournament_rated = هل تؤثر مبارياتها في التصنيف؟
about_tournament_thread = هل تُفتح لكل مباراة محادثة فرعية؟
about_tournament_double = في نظام الدوري: يلتقي الجميع ذهابًا وإيابًا
about_tournament_all_at_once = في نظام الدوري: تبدأ كل المباريات معًا
about_tournament_time_off = هل توقف الإجازة مُهَل البطولة؟ (المعتاد نعم)
about_tournament_tie_breaks = اعرض كيف حُسب كسر التعادل لهذا اللاعب
about_tournament_export_format = نوع الملف
about_tournament_remove = لاعب تريد استبعاده
about_tournament_result = رقم المباراة التي تريد تسجيل نتيجتها
about_admin_organisers = من يحق له إنشاء البطولات
about_post_for_all = انشره لكل من في القناة
about_watch = اعرض المباريات الجارية هنا
choice_round_robin = نظام الدوري
choice_swiss = النظام السويسري
choice_knockout = خروج المغلوب
choice_trf = TRF: لبرامج القرعة
choice_all_games = PDN: كل المباريات
choice_csv = CSV: الترتيب، لبرامج الجداول
choice_anyone = الجميع
choice_managers = المشرفون فقط

## Buttons

button_new_tournament = ＋ بطولة جديدة
button_create_tournament = إنشاء
button_rounds = الجولات
button_rounds_by_players = حسب عدد اللاعبين
button_start_on_command = تبدأ حين أقرر
button_start_in_minutes =
    تبدأ بعد { $count ->
         [one] دقيقة واحدة
         [two] دقيقتين
         [few] { $count } دقائق
        *[other] { $count } دقيقة
    }
button_start_in_hours =
    تبدأ بعد { $count ->
         [one] ساعة
         [two] ساعتين
         [few] { $count } ساعات
        *[other] { $count } ساعة
    }
button_start_in_days =
    تبدأ بعد { $count ->
         [one] يوم واحد
         [two] يومين
         [few] { $count } أيام
         [many] { $count } يومًا
        *[other] { $count } يوم
    }
button_tournament_join = انضمام
button_tournament_leave = مغادرة
button_tournament_withdraw = انسحاب
button_tournament_start = بدء
button_bye =
    { $is_wanted ->
         [yes] الاعتذار عن الجولة { $round }
        *[no] سألعب الجولة { $round }
    }
button_standings = الترتيب
button_cross_table = جدول النتائج نصًا
button_tie_breaks = كسر التعادل
button_pairings = المباريات
button_players = اللاعبون
button_export = تصدير
button_log = تغييرات المنظّم
button_post_for_all = نشر للجميع
button_manage = ⚙ إدارة
button_remove_a_player = استبعاد لاعب
button_remove = استبعاد من البطولة
button_set_a_result = تسجيل نتيجة
button_extend_round = تمديد الجولة
button_force_round = إنهاء الجولة الآن
button_next_season = الموسم التالي
button_move_here = نقلها إلى هنا
button_cancel_tournament = إلغاء البطولة
button_do_it = نعم، نفّذ

## Terms

tournament_unnamed = البطولة { $number }
tournament_name =
    { $season ->
         [1] { $name }
        *[other] { $name }، الموسم { $season }
    }
tournament_round_robin =
    { $is_double ->
         [yes] دوري ذهاب وإياب
        *[no] نظام الدوري
    }{ $is_all_at_once ->
         [yes] ، وكل المباريات معًا
        *[no] {""}
    }
tournament_swiss =
    النظام السويسري{ $rounds ->
         [zero] {""}
         [one] ، جولة واحدة
         [two] ، جولتان
         [few] ، { $rounds } جولات
        *[other] ، { $rounds } جولة
    }
tournament_knockout = خروج المغلوب
tournament_rated =
    { $rated ->
         [yes] مصنّفة
        *[no] ودّية
    }
tournament_threads =
    { $threads ->
         [yes] محادثة فرعية لكل مباراة
        *[no] بلا محادثات فرعية
    }
tournament_time_off =
    { $allowed ->
         [yes] الإجازة مسموحة
        *[no] بلا إجازات
    }
tournament_round_robin_ties = كسر التعادل: المواجهة المباشرة، ثم سونبورن-برغر (SB)، ثم مرات الفوز.
tournament_swiss_ties = كسر التعادل: بوخهولز بحذف نتيجة (BH) ثم بحذف نتيجتين، ثم سونبورن-برغر، ثم مرات الفوز.
tournament_knockout_ties = في كل مواجهة مباراتان مع تبادل الألوان. وعند التعادل تحسمها ثالثة، يلعب فيها الأعلى ترتيبًا بالأسود ويكفيه التعادل.

## The card

tournament_organiser = المنظّم: { $player }
tournament_starts_at = **التسجيل مفتوح.** البداية: { $when }.
tournament_starts_on_command = **التسجيل مفتوح** حتى يبدأها المنظّم.
tournament_progress = **{ $round }**: حُسمت { $done } من { $games }.
tournament_round = الجولة { $round } من { $rounds }
tournament_all_rounds = كل الجولات
tournament_knockout_round =
    { $players ->
         [2] النهائي
         [4] نصف النهائي
         [8] ربع النهائي
        *[other] دور الـ{ $players }
    }
tournament_won_by =
    { $count ->
         [zero] انتهت البطولة بلا فائز.
         [one] 🥇 **فاز { $names } بالبطولة!**
         [two] 🥇 **تقاسم المركز الأول اللاعبان { $names }!**
        *[other] 🥇 **تقاسم المركز الأول اللاعبون { $names }!**
    }
tournament_was_cancelled = أُلغيت البطولة.
tournament_cut_short = الجولة { $rounds } هي الأخيرة، إذ لا تسمح القواعد بقرعة جولة أخرى.
tournament_players =
    { $count ->
         [0] لا لاعبين بعد؛ وعدد المقاعد { $most }.
        *[other] اللاعبون ({ $count }{ $takes_entries ->
             [yes] {" "}من { $most }
            *[no] {""}
        }): { $names }
    }
tournament_more_players =
    { $count ->
         [one] ولاعب آخر
         [two] ولاعبان آخران
         [few] و{ $count } لاعبين آخرين
         [many] و{ $count } لاعبًا آخر
        *[other] و{ $count } لاعب آخر
    }
tournament_entrant =
    { $player }{ $has_left ->
         [yes] {" "}(خارج البطولة)
        *[no] {""}
    }
tournament_earlier_acts = • … (التغييرات الأقدم، وعددها { $count }، تحت «المزيد»)
tournament_log_started = بدأ { $by } البطولة.
tournament_log_removed = استبعد { $by } اللاعب { $player }.
tournament_log_result = سجّل { $by } نتيجة في الجولة { $round }: { $game }.
tournament_log_extended = مدّد { $by } الجولة { $round }.
tournament_log_forced = أنهى { $by } الجولة { $round } مبكرًا.
tournament_log_cancelled = ألغى { $by } البطولة.
tournament_log_next_season = افتتح { $by } الموسم التالي.
tournament_log_moved = نقل { $by } البطولة إلى قناة أخرى.

## Announcements and standings

tournament_round_begins = { $round }: تبدأ المباريات.
tournament_left_over =
    { $scores ->
         [yes] بقي { $player } بلا منافس، فينال { $points ->
             [one] نقطة
             [two] نقطتين
             [few] { $points } نقاط
             [many] { $points } نقطة
            *[other] { $points } نقطة
        }.
        *[no] يستريح { $player } في هذه الجولة.
    }
tournament_not_started = لم تبدأ لأنها تحتاج إلى لاعبَين. يبقى التسجيل مفتوحًا، وللمنظّم أن يبدأها لاحقًا.
tournament_standings = الترتيب
tournament_standings_in = الترتيب · { $round }
tournament_standings_after = الترتيب بعد { $round }
tournament_final_standings = الترتيب النهائي
tournament_points_in_short = نقاط
tournament_player_number = اللاعب { $number }
tournament_bracket_bye = تأهل { $player } دون لعب
alt_standings =
    { $is_bracket ->
         [yes] مخطط أدوار
        *[no] جدول نتائج
    } { $name }. الترتيب مذكور في الرسالة.

## Tie-breaks

tournament_pick_a_player = عدد اللاعبين { $count }. اختر لاعبًا لترى المزيد.
tournament_rank = **{ $player }** · المركز { $rank } · النقاط: **{ $points }**
tournament_absent = غائب
tournament_bye = راحة
tournament_round_value =
    { $round } { $against } · { $score } · القيمة { $value }{ $cut ->
         [1] {" "}(محذوفة في الحسابين)
         [2] {" "}(محذوفة في الحساب الثاني)
        *[other] {""}
    }
tournament_swiss_figures =
    قيمة المباراة هي نقاط المنافس، وتُحسب جولاته بعد الانسحاب تعادلات. وقيمة الجولة بلا مباراة هي نقاط اللاعب نفسه، على ألا تزيد على نقاط المنافس أو على ما يمنحه التعادل في كل الجولات.
    بوخهولز مجموع هذه القيم، تُحذف منه الجولات الفائتة أولًا ثم الأدنى. بحذف نتيجة: **{ $first }**، وبحذف نتيجتين: **{ $second }**
    سونبورن-برغر، وهو قيمة كل جولة مضروبة في نتيجتها: **{ $sonneborn_berger }**
    مرات الفوز: **{ $wins }**
tournament_direct_encounter =
    المواجهة المباشرة مع { $count ->
         [one] لاعب واحد
         [two] لاعبَين
         [few] { $count } لاعبين
         [many] { $count } لاعبًا
        *[other] { $count } لاعب
    } بالنقاط نفسها: **{ $scores }**
tournament_sonneborn_berger = سونبورن-برغر، وهو النتيجة ضد كل منافس مضروبة في نقاطه: **{ $sum }**
tournament_wins = مرات الفوز: **{ $wins }**

## Finding and creating

tournament_list =
    { $count ->
         [0] لا توجد بطولة هنا بعد.
        *[other] **البطولات**
    }
tournament_open_for_entry = التسجيل مفتوح
tournament_finished = انتهت
tournament_cancelled = أُلغيت
no_tournament_here = لا توجد بطولة هنا. يمكنك إنشاء واحدة بالأمر `/tournament`.
no_such_tournament = لا توجد هنا بطولة كهذه. الأمر `/tournament` يعرض ما يمكنك فتحه من هذه القناة.
no_such_tournament_game = هذا ليس رقم مباراة في بطولة.
which_tournament = أي بطولة تقصد؟
tournament_draft = **بطولة جديدة.** اضغط على أي إعداد لتغييره. ولتسميتها استخدم `/tournament create name:…`.
tournament_created = فُتح التسجيل في البطولة. سيظهر إعلانها في هذه القناة.
tournament_needs_server = تحتاج البطولة إلى مجموعة أو قناة تجمع لاعبيها، فأنشئها هناك.
tournament_only_managers_organise = لا ينشئ البطولات هنا إلا المشرفون.
tournament_at_once_needs_days = لا يمكن لعب كل المباريات معًا بالساعة. اختر أيامًا لكل نقلة، أو العبوا جولة بعد جولة.
tournament_only_for_round_robin = الخياران `double` و`all_at_once` لنظام الدوري. احذفهما، أو غيّر `format`.
tournament_invalid_terms = تحتاج البطولة إلى ساعة، أو إلى مهلة من يوم إلى 14 يومًا لكل نقلة، والنظام السويسري من جولة إلى 15 جولة.
tournament_name_too_long =
    لا يزيد اسم البطولة على { $most ->
         [one] حرف واحد
         [two] حرفين
         [few] { $most } أحرف
         [many] { $most } حرفًا
        *[other] { $most } حرف
    }.
tournament_start_unreadable = لم أفهم موعد البداية. اكتب مدة مثل `30m` أو `2h` أو `3d`، أو وقتًا مثل `19:00` أو `2027-03-20 19:00`.
tournament_start_is_past = موعد البداية هذا قد مضى: { $when }.
tournament_start_too_far = يجب أن تبدأ البطولة خلال سنة.
limit_tournaments =
    لديك هنا { $most ->
         [one] بطولة مفتوحة واحدة
         [two] بطولتان مفتوحتان
         [few] { $most } بطولات مفتوحة
        *[other] { $most } بطولة مفتوحة
    } من تنظيمك، وهذا هو الحد الأقصى. أنهِ إحداها أو ألغها أولًا.
limit_tournaments_on_server =
    توجد هنا { $most ->
         [one] بطولة مفتوحة واحدة
         [two] بطولتان مفتوحتان
         [few] { $most } بطولات مفتوحة
        *[other] { $most } بطولة مفتوحة
    }، وهذا هو الحد الأقصى. يجب أن تنتهي إحداها أو تُلغى أولًا.

## Taking part

tournament_you_joined =
    { $round ->
         [1] تم تسجيلك.
        *[other] تم تسجيلك ابتداءً من الجولة { $round }.
    } سأخبرك حين تبدأ مباراتك.
tournament_you_left = غادرت البطولة.
tournament_already_in = أنت مسجّل في هذه البطولة من قبل.
tournament_not_in = أنت لا تلعب في هذه البطولة.
tournament_no_such_player = هذا الشخص ليس في هذه البطولة.
tournament_entry_is_closed = أُغلق التسجيل في هذه البطولة.
tournament_is_full =
    اكتملت هذه البطولة، فلا تتسع لأكثر من { $most ->
         [one] لاعب واحد
         [two] لاعبَين
         [few] { $most } لاعبين
         [many] { $most } لاعبًا
        *[other] { $most } لاعب
    }.
tournament_no_way_back = استُبعدت من هذه البطولة، ولا يمكنك الانضمام إليها مجددًا.
tournament_is_over = انتهت هذه البطولة.
tournament_has_not_begun = لم تبدأ بعد، فلا نتائج.
tournament_moved_on = لم يعد هذا يناسب وضع البطولة، فلم يتغير شيء. الأمر `/tournament` يعرض وضعها.
confirm_withdraw =
    هل تنسحب؟ ستخسر مبارياتك الجارية، وتبقى نتائجك السابقة. { $may_return ->
         [yes] يمكنك الانضمام مجددًا ما دامت هناك جولة باقية.
        *[no] لن يمكنك العودة.
    }
tournament_bye_noted =
    لن تلعب الجولة { $round }، { $scores ->
         [yes] { $is_half ->
             [yes] وتنال نصف نقطة
            *[no] وتنال نقطة
        }
        *[no] ولا تنال نقاطًا
    }، إلا إذا تعذّرت قرعتها من دونك.
tournament_bye_dropped = ستدخل قرعة الجولة { $round }.

## Organising

tournament_manage = ماذا تريد أن تفعل؟ سيظهر ذلك في إعلان البطولة.
tournament_only_organiser = هذا للمنظّم والمشرفين فقط.
tournament_too_few_players = تحتاج البطولة إلى لاعبَين على الأقل.
tournament_has_started = بدأت هذه البطولة من قبل.
tournament_round_is_closed = في خروج المغلوب لا تُغيَّر نتيجة جولة سابقة بعد أن تبدأ مباراة في الجولة التالية.
tournament_met_again = لهذين اللاعبَين مباراة في جولة أخرى، والنظام السويسري لا يسمح إلا بواحدة. فلا تُسجَّل هذه إلا بالغياب.
tournament_game_needs_result = المباراة { $game } جزء من بطولة تحتاج إلى نتيجتها. لإنهائها اكتب رقمها في `/tournament manage result:…` واختر النتيجة.
tournament_channel_is_closed = لا أستطيع النشر في قناة بطولتك، لذلك أرسل إليك هذا. لنقل البطولة استخدم `/tournament manage` في قناة أخرى.
tournament_keeps_voided_result = تبقى النتيجة في ترتيب البطولة حتى تسجّل غيرها بالأمر `/tournament manage result:…`.
tournament_done = تم.
tournament_which_result = اختر النتيجة. الصف الثاني لنتائج الغياب: صاحب `+` يفوز دون لعب. تنتهي المباراة الجارية، ولا يتغير أي تصنيف.
confirm_start_tournament =
    هل تبدأ الآن بمشاركة { $count ->
         [one] لاعب واحد
         [two] لاعبَين
         [few] { $count } لاعبين
         [many] { $count } لاعبًا
        *[other] { $count } لاعب
    }؟
confirm_remove_player = هل تستبعد { $player }؟ سيخسر مبارياته الجارية، ولا ينال لقبًا، ولا يمكنه الانضمام مجددًا.
confirm_extend_round =
    هل تمنح صاحب الدور في كل مباراة جارية { $days ->
         [one] يومًا واحدًا
         [two] يومين
         [few] { $days } أيام
         [many] { $days } يومًا
        *[other] { $days } يوم
    } زيادة؟
confirm_force_round =
    هل تنهي الجولة الآن؟ المباراة التي لعب فيها الطرفان تنتهي بالتعادل. وغيرها يخسرها صاحب الدور بالغياب، ويخسرها الاثنان إن لم يحضر الآخر أيضًا.{ $is_knockout ->
         [yes] {" "}ويتأهل المتقدم في المواجهة عندئذ، وإلا فالأعلى ترتيبًا.
        *[no] {""}
    }
confirm_force_all = كل مبارياتها تجري معًا، فهذا **ينهي البطولة كلها**. المباراة التي لعب فيها الطرفان تنتهي بالتعادل. وغيرها يخسرها صاحب الدور بالغياب، ويخسرها الاثنان إن لم يحضر الآخر أيضًا. هل تنهيها الآن؟
confirm_cancel_tournament = هل تلغي البطولة؟ ستنتهي مبارياتها الجارية بلا نتيجة، ولا يفوز بها أحد.
confirm_next_season = هل تفتتح الموسم { $season } في هذه القناة بالإعدادات نفسها؟
confirm_move_here = هل تنقل البطولة إلى هذه القناة؟ سيكون إعلانها ومبارياتها الجديدة هنا.
tournament_which_export = صيغة TRF لبرامج القرعة، وفي PDN كل المباريات، وفي CSV الترتيب.
tournament_export_unfinished = ما لم ينتهِ بعد ليس في الملف.
tournament_has_no_games = لم تُلعب أي مباراة في هذه البطولة بعد.

## Elsewhere

tournament_match_game =
    { $game ->
         [3] المباراة الحاسمة، والتعادل فيها يؤهل الأسود
        *[other] المباراة { $game } من 2
    }
tournament_deadline_is_final = من تفوته المهلة يخسر المباراة
end_forfeited = 🏆 **فاز { $winner } بالغياب**: لم يلعب { $loser }.
end_both_forfeited = **خسر الطرفان**: لم يحضر أي منهما المباراة.
check_in_wanted = يا { $player }، اضغط **أنا حاضر**. إن لم تُلعب النقلة الأولى فلا يفوز إلا الحاضر.
button_check_in = أنا حاضر
checked_in =
    سُجّل حضورك. { $is_mover ->
         [yes] الدور لك.
        *[no] الآن دور { $opponent }.
    }
tournament_left_over_absent =
    بقي { $player } بلا منافس، { $is_last ->
         [yes] ولا ينال نقاطًا لأنه غاب عن مباراته الأخيرة.
        *[no] ولا ينال نقاطًا إلا إذا حضر مباراته التالية.
    }
end_withdrew = 🏆 **فاز { $winner }**: خرج { $loser } من البطولة.
end_adjudicated = أنهى منظّم البطولة هذه المباراة. لا يتغير أي تصنيف.
end_awarded = 🏆 **فاز { $winner }** بقرار منظّم البطولة. لا يتغير أي تصنيف.
no_hints_in_tournament = لا تلميحات في مباريات البطولة. يمكنك مراجعتها بعد انتهائها بالأمر `/review`.
no_takebacks_in_tournament = لا تراجع عن النقلات في مباريات البطولة.
no_abort_in_tournament = لا تُلغى مباراة في بطولة.
position_from_tournament_game = هذه الوضعية قريبة جدًا من مباراتك { $game } في البطولة، فلا تُحلَّل حتى تتقدم تلك المباراة.
profile_titles = 🥇 الألقاب ({ $count }): { $names }
watch_heading =
    { $count ->
         [0] لا توجد مباراة جارية هنا. ابدأ واحدة بالأمر `/play`.
        *[other] **المباريات الجارية**: { $count }
    }
watch_move = النقلة { $number }
watch_needs_server = هذا الأمر يعرض مباريات مجموعة أو خادم، فاستخدمه هناك. أما مبارياتك فيعرضها `/games`.
