guide_opponent =
    {"**"}ضد من تريد أن تلعب؟**
    لتلعب ضد الكمبيوتر اختر مستواه: 1 للمبتدئ، و6 هو الأقوى.{ $is_shared ->
         [yes] {" "}ولتتحدى شخصًا بعينه، رُدّ على إحدى رسائله بالأمر `/play`.
        *[no] {""}
    }
guide_button_open = أي شخص هنا
guide_colour = أي لون تريد؟ الأبيض يبدأ.
guide_time =
    كم تريد من الوقت؟ 5+3 تعني خمس دقائق لكل لاعب، وثلاث ثوانٍ تضاف مع كل نقلة.{ $has_days ->
         [yes] {" "}أما الأيام فهي لكل نقلة.
        *[no] {""}
    }
guide_button_clock = بالساعة…
guide_button_invite = دعوة صديق
guide_days =
    { $days ->
         [one] يوم واحد
         [two] يومان
         [few] { $days } أيام
         [many] { $days } يومًا
        *[other] { $days } يوم
    }
guide_rating = هل تؤثر المباراة في تصنيفكما؟ لا تلميحات في المباراة المصنّفة.
guide_rated =
    { $rated ->
         [yes] مصنّفة
        *[no] ودّية
    }
guide_format = بأي صيغة تريد المباراة؟
guide_quiz = لمن الاختبار؟
guide_button_own_quiz = لي وحدي
guide_button_public_quiz = سؤال واحد للجميع
setting_language = اللغة
setting_notices = الإشعارات
setting_board = الرقعة
setting_confirm = تأكيد النقلات
setting_autoplay = النقلات الإجبارية
setting_challenges = التحديات
setting_adaptive = الصعوبة التلقائية
setting_strength = قوة الكمبيوتر
setting_threads = المحادثات الفرعية
setting_ai_threads = محادثات فرعية ضد الكمبيوتر
button_use_keyboard = العب باللمس على الرقعة
setting_rules = القواعد
setting_level = مستوى الكمبيوتر
setting_puzzle = لغز اليوم
setting_organisers = المنظّمون
choice_keyboard = رقعة باللمس
no_keyboard_board = رقعة اللمس غير متاحة هنا. اختر رقعة أخرى.
