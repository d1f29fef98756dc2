about_puzzle = حُلّ لغزًا يناسب تصنيفك في الألغاز
about_puzzle_daily = لغز اليوم، وهو واحد للجميع
about_puzzle_move = نقلتك في اللغز المفتوح، مثل e3-e4

## Solving

puzzle_title =
    🧩 **{ $daily ->
         [yes] لغز اليوم
        *[no] لغز
    }** · الصعوبة { $difficulty } · تصنيفك { $rating }
puzzle_task =
    {"**"}يلعب { $colour ->
         [white] الأبيض
        *[black] الأسود
    } { $wins ->
         [yes] ويفوز
        *[no] ويكسب قطعًا
    } في { $moves ->
         [one] نقلة واحدة
         [two] نقلتين
         [few] { $moves } نقلات
        *[other] { $moves } نقلة
    }.**
puzzle_rules =
    { $rules ->
         [federation] قواعد الاتحاد: لا يصير الحجر شيخًا إلا بعد انتهاء أكله.
        *[plyyard] القواعد القياسية: الحجر الذي يصير شيخًا أثناء الأكل يكمل أكله شيخًا.
    }
puzzle_how_to_move = اختر قطعة، أو اكتب نقلتك بالأمر `/move`.
puzzle_go_on =
    {"**"}ابحث عن نقلة { $colour ->
         [white] الأبيض
        *[black] الأسود
    } التالية** ({ $number } من { $moves }) { $wins ->
         [yes] ليفوز
        *[no] ليكسب قطعًا
    }.
puzzle_right =
    ✅ النقلة { $route } صحيحة. يرد { $colour ->
         [white] الأبيض
        *[black] الأسود
    } بالنقلة { $reply }.
puzzle_solved =
    ✅ { $route }: { $flawless ->
         [yes] **حللته!**
        *[no] **حللته**، وإن لم يكن من أول محاولة.
    }
puzzle_new_rating = تصنيفك في الألغاز الآن { $rating } ({ $change }).
puzzle_solution = الحل: { $line }
puzzle_themes = الأفكار: { $themes }

## A wrong move

puzzle_wrong = ❌ النقلة { $route } ليست الحل.
puzzle_wrong_draws = إنها تنهي المباراة بالتعادل.
puzzle_refutation =
    يرد { $colour ->
         [white] الأبيض
        *[black] الأسود
    }: { $line }. { $outlook }
puzzle_then_lost = بعدها تصبح خسارتك حتمية.
puzzle_then_worse = بعدها يصبح وضعك أسوأ.
puzzle_then_level = بعدها تصبح المباراة متكافئة تقريبًا.
puzzle_then_less = يبقى وضعك أفضل، لكن هناك نقلة أقوى.

## The daily puzzle

puzzle_post_title = 🧩 **لغز اليوم** · { $date }
puzzle_solvers =
    { $solvers ->
         [0] لم يحلّه أحد بعد.
         [one] حلّه لاعب واحد (بلا خطأ: { $flawless }).
         [two] حلّه لاعبان (بلا خطأ: { $flawless }).
         [few] حلّه { $solvers } لاعبين (بلا خطأ: { $flawless }).
         [many] حلّه { $solvers } لاعبًا (بلا خطأ: { $flawless }).
        *[other] حلّه { $solvers } لاعب (بلا خطأ: { $flawless }).
    }
puzzle_yesterday =
    حلّ لغز الأمس { $solvers ->
         [one] لاعب واحد
         [two] لاعبان
         [few] { $solvers } لاعبين
         [many] { $solvers } لاعبًا
        *[other] { $solvers } لاعب
    }.
puzzle_streak =
    { $days ->
         [zero] حُلّ لغز اليوم لتبدأ سلسلتك.
         [one] 🔥 سلسلتك: يوم واحد.
         [two] 🔥 سلسلتك: يومان.
         [few] 🔥 سلسلتك: { $days } أيام.
         [many] 🔥 سلسلتك: { $days } يومًا.
        *[other] 🔥 سلسلتك: { $days } يوم.
    }
puzzle_other_day = هذا لغز يوم { $date }، وهو ليس اليوم بتوقيتك، فلا يُحسب في سلسلتك. لغز اليوم تجده بالأمر `/puzzle daily:true`.
puzzle_streaks = 🔥 أطول السلاسل هنا، بالأيام: { $players }

## Refusals

puzzle_moved_on = كانت تلك النقلة لوضعية سابقة. هذا وضع اللغز الآن.
puzzle_is_over = انتهى هذا اللغز. الأمر `/puzzle` يأتي بالتالي، و`/board` يعرض مباراتك.
puzzle_is_gone = لم تبدأ هذا اللغز، أو لم يعد موجودًا. الأمر `/puzzle` يأتي بلغز جديد.
puzzle_none_open = ليس لديك لغز مفتوح. اكتب `/puzzle` دون نقلة لتفتح واحدًا.
puzzle_all_seen = رأيت كل الألغاز من هذا النوع. اختر نوعًا آخر؛ ولك في `/puzzle daily:true` لغز كل يوم.
puzzle_none_of_kind = لا يوجد لغز بهذه الفكرة وهذه الصعوبة. غيّر إحداهما.
puzzle_keep_it_secret = سيرى الجميع هنا الجواب. افتح اللغز بالأمر `/puzzle daily:true`، واستخدم أزراره أو `/move`.

## Buttons

puzzle_button_solution =
    { $gives_up ->
         [yes] استسلام وعرض الحل
        *[no] مشاهدة الحل
    }
puzzle_button_retry = محاولة أخرى
puzzle_button_next = اللغز التالي
puzzle_button_daily = لغز اليوم
puzzle_button_solve = حُلّه على انفراد
puzzle_button_count = تحديث العدد

## Themes

puzzle_theme_sacrifice = تضحية
puzzle_theme_majority_trap = فخ الأكلة الأكبر
puzzle_theme_breakthrough = اختراق
puzzle_theme_kings_sweep = اكتساح بالشيخ
puzzle_theme_mans_run = أكل متتابع بالحجر
puzzle_theme_king_trap = صيد الشيخ
puzzle_theme_quiet_move = نقلة هادئة
puzzle_theme_choice_of_capture = اختيار الأكلة
puzzle_theme_blockade = حصار
puzzle_theme_endgame = نهاية اللعب

## Choosing

about_puzzle_theme = فكرة ألغازك القادمة
about_puzzle_difficulty = صعوبة ألغازك القادمة
about_puzzle_rules = قواعد ألغازك القادمة؛ والمعتاد ما يُلعب به هنا
puzzle_any_theme = أي فكرة
puzzle_any_difficulty = حسب تصنيفي
puzzle_easy = سهل
puzzle_medium = متوسط
puzzle_hard = صعب
puzzle_expert = صعب جدًا
puzzle_choice =
    🧩 **ألغازك القادمة**
    الفكرة: { $theme }
    الصعوبة: { $difficulty }
    القواعد: { $rules }
puzzle_button_choose = اختيار الألغاز
