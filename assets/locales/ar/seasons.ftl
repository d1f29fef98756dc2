## Commands

about_tournament_edit = غيّر شروط البطولة قبل أن تبدأ
about_tournament_ready = سجّل حضورك، أو أعلن أنك جاهز لمباراتك في الدوري
about_tournament_pause = أوقف بدء المباريات الجديدة حتى تستأنف
about_tournament_invite = ادعُ شخصًا إلى بطولتك
about_tournament_invited = من تريد دعوته
about_tournament_substitute = اطلب من شخص أن يحل محل لاعب
about_tournament_replaced = اللاعب الذي يترك مكانه
about_tournament_replacement = من يُطلب منه أن يحل محله
about_tournament_round = اعرض الترتيب بعد هذه الجولة
about_tournament_break = الاستراحة بين الجولات، مثل 5m، أو يدوي (المعتاد مع الساعة 2m)
about_tournament_every = جولات في مواعيد ثابتة من البداية، مثل 7d
about_tournament_weekly = كرّرها كل أسبوع، مع جدول للموسم

## Buttons

button_join_or_check_in = انضمام أو تسجيل حضور
button_ready = أنا جاهز
button_not_ready = ليس الآن
button_begin_round = بدء الجولة
button_pause = إيقاف مؤقت
button_resume = استئناف
button_pair_again = إعادة قرعة الجولة
button_change_terms = تغيير الشروط
button_save_terms = حفظ وإبلاغ اللاعبين
button_start_as_planned = تبدأ في موعدها
button_all_rounds = كل الجولات
button_standings_then = الترتيب بعدها
button_show_game = عرض المباراة

## Terms

tournament_evening =
    { $evening ->
         [1] { $name }
        *[other] { $name }، الأمسية { $evening }
    }
tournament_no_break = بلا استراحة
tournament_break = الاستراحة: { $length }
tournament_manual_break = تبدأ الجولات يدويًا
tournament_every = مدة الجولة: { $length }
tournament_weekly =
    { $is_weekly ->
         [yes] كل أسبوع
        *[no] مرة واحدة
    }
tournament_days =
    { $count ->
         [one] يوم واحد
         [two] يومان
         [few] { $count } أيام
         [many] { $count } يومًا
        *[other] { $count } يوم
    }
tournament_hours =
    { $count ->
         [one] ساعة واحدة
         [two] ساعتان
         [few] { $count } ساعات
        *[other] { $count } ساعة
    }
tournament_minutes =
    { $count ->
         [one] دقيقة واحدة
         [two] دقيقتان
         [few] { $count } دقائق
        *[other] { $count } دقيقة
    }
tournament_seconds =
    { $count ->
         [one] ثانية واحدة
         [two] ثانيتان
         [few] { $count } ثوانٍ
        *[other] { $count } ثانية
    }
tournament_edit = اضغط على إعداد لتغييره. ولتغيير الاسم أو تحديد موعد البداية استخدم `/tournament edit`.
tournament_new_terms = تغيّرت الشروط، ويبقى الجميع مسجّلين.
tournament_nothing_changed = هذه شروطها بالفعل.
tournament_invalid_pace = اكتب في `break` مدة لا تتجاوز 14 يومًا، مثل `2m`، أو `0` أو `manual`. واكتب في `every` مدة من 10 ثوانٍ إلى 90 يومًا، مثل `7d`.
tournament_break_with_every = للجولات إما استراحة بينها وإما مواعيد ثابتة. احذف `break` أو `every`.
tournament_at_once_has_no_pace = حين تُلعب كل المباريات معًا فلا استراحات ولا مواعيد للجولات. احذف `break` و`every`، أو `all_at_once`.
tournament_weekly_with_dates = الخيار `weekly` يكرّر بطولة كاملة، و`every` يوزّع بطولة واحدة على عدة مواعيد. اختر أحدهما.

## The check-in, breaks and pauses

tournament_has_check_in = سأدعوكم إلى تسجيل الحضور قبلها بقليل.
tournament_checking_in = الحاضرون: **{ $present } من { $count }**.
tournament_check_in_now = لا يدخل القرعة إلا الحاضرون. اضغط **أنا حاضر** إن لم تكن بجانب اسمك في الإعلان علامة ✓.
tournament_you_checked_in = أنت مسجّل وحضورك مثبت. البداية: { $when }.
tournament_too_few_checked_in = عدد من سجّلوا حضورهم حتى الآن أقل من اثنين.
tournament_left_out =
    عدد من استُبعدوا لعدم تسجيل الحضور: { $count }.{ $may_join ->
         [yes] {" "}ويمكنهم الانضمام للجولة التالية.
        *[no] {""}
    }
tournament_put_off = لم تبدأ لأنها تحتاج إلى لاعبَين، فأُجّلت أسبوعًا. البداية: { $when }.
tournament_break_until = ☕ **استراحة.** موعد { $round }: { $when }.
tournament_break_is_manual = ☕ **استراحة.** التالي: { $round }، حين يقرر المنظّم.
tournament_paused = ⏸ **متوقفة مؤقتًا.** لا تبدأ مباراة جديدة حتى يستأنفها المنظّم.
tournament_is_paused = متوقفة مؤقتًا
tournament_next_round = الجولة التالية: { $when }.
confirm_open_check_in = سجّل بعض اللاعبين منذ مدة. هل يُفتح تسجيل الحضور؟ تبدأ البطولة بالحاضرين بعد دقيقتين، أو حين تبدؤها مرة أخرى.
confirm_begin_round = { $round }: هل تبدأ الآن؟
confirm_pause = هل توقف البطولة مؤقتًا؟ تستمر المباريات الجارية ولا تبدأ مباراة جديدة.
confirm_resume = هل تستأنف البطولة؟

## Leagues

tournament_round_is_open = فُتح باب اللعب: { $round }.
tournament_play_by = نهاية الجولة: { $when }.
tournament_get_ready = تبدأ مباراتك حين تضغط أنت ومنافسك **أنا جاهز**. وإن لم تُلعب فهي لمن حاول لعبها.
tournament_opponent_is_ready = يا { $opponent }، { $player } جاهز لمباراتكما وينتظر { $minutes } دقائق.
tournament_you_are_ready = أنت جاهز لمباراة { $game }. تبدأ فور أن يجهز منافسك، فابقَ قريبًا { $minutes } دقائق.
tournament_you_are_not_ready = لن تبدأ مباراتك حتى تجهز من جديد.
tournament_both_ready = كلاكما جاهز، فتبدأ مباراتكما.
tournament_nothing_to_play = لا مباراة ولا تسجيل حضور بانتظارك الآن.
tournament_unplayed = { $round }: لم تُلعب هذه المباريات.
confirm_extend_league = هل تمتد هذه الجولة إلى الموعد الذي يلي نهايتها؟ تتأخر كل الجولات اللاحقة موعدًا واحدًا.
confirm_force_league = هل تنهي الجولة الآن؟ المباراة الجارية التي نقل فيها الطرفان تنتهي بالتعادل، والتي لم تبدأ تكون لمن حاول لعبها.

## A weekly tournament's season

tournament_season_table =
    { $is_final ->
         [yes] الجدول النهائي للموسم
        *[no] جدول الموسم
    }
tournament_season_record = الأمسيات: { $evenings }، الألقاب: { $wins }
tournament_season_is_empty = لم تُلعب أي أمسية في هذا الموسم بعد.
confirm_new_season_table = هل تنهي الموسم؟ سأنشر جدوله النهائي، وتصبح هذه الأمسية الأولى في الموسم { $season }.
confirm_cancel_weekly = ولن تُفتح أمسية أخرى.

## Invitations and substitutes

tournament_how_to_invite = يمكنك دعوة شخص إلى اللعب عبر `/tournament invite` و`/tournament substitute`.
tournament_invited = يا { $player }، يدعوك المنظّم إلى المشاركة.
tournament_invited_as_substitute = يا { $player }، يطلب منك المنظّم أن تلعب بدلًا من { $other } وأن تكمل بنتائجه.
tournament_invitation_sent = سأسأل { $player } في قناة البطولة. ولا يتغير شيء حتى يقبل.
tournament_invitation_answered =
    { $accepts ->
         [yes] قبل
        *[no] رفض
    } { $player } الدعوة.
tournament_invitation_is_closed = أُغلقت دعوة قبل أن أتمكن من نشرها.
tournament_no_invitation = هذه الدعوة ليست لك، أو لم تعد قائمة.
tournament_already_invited = سبق أن سُئل هذا الشخص، ولا أسأل إلا مرة واحدة.
tournament_invitee_is_entered = لهذا الشخص مكان في هذه البطولة بالفعل.
confirm_withdraw_invitation = هل تسحب دعوة { $player }؟

## Corrections

confirm_result =
    هل تغيّر { $old } إلى **{ $new }**؟ يُبلَّغ اللاعبان.{ $is_running ->
         [yes] {" "}وتنتهي مباراتهما.
        *[no] {""}
    }{ $pairs_again ->
         [yes] {" "}وتُعاد قرعة الجولة التالية إن كانت مبنية على هذه النتيجة.
        *[no] {""}
    }
tournament_result_set = { $white }، { $black }: سجّل المنظّم نتيجتكما. { $round }: **{ $game }**
confirm_pair_again = { $round }: هل تُعاد قرعتها حسب النتائج واللاعبين الآن؟ تُغلق رقعها المفتوحة.
tournament_round_has_begun = بدأت مباراة في هذه الجولة، فتبقى قرعتها كما هي.

## The log

tournament_log_check_in = فتح { $by } تسجيل الحضور.
tournament_log_began_round = بدأ { $by } الجولة { $round }.
tournament_log_paused = أوقف { $by } البطولة مؤقتًا.
tournament_log_resumed = استأنف { $by } البطولة.
tournament_log_paired_again = أعاد { $by } قرعة الجولة { $round }.
tournament_log_changed_terms = غيّر { $by } الشروط.
tournament_log_replaced = حلّ { $by } محل { $player }.

## Columns on the page

tournament_column_white = الأبيض
tournament_column_black = الأسود
tournament_column_result = النتيجة
tournament_column_evenings = الأمسيات
tournament_column_wins = الألقاب
