## Screens

web_title = الدامة التركية
web_new_game = مباراة جديدة
web_settings = الإعدادات
web_not_found = لا يوجد شيء في هذا العنوان.
web_no_such_game = لم تعد هذه المباراة موجودة، أو هي خاصة. إن كانت لك فأرسل `/web` إلى البوت في محادثتك.
web_how_to_sign_in = لتلعب هنا، أرسل `/web` إلى البوت في محادثتك، وافتح الرابط الذي يعطيك إياه.
web_link_expired = هذا الرابط استُخدم أو انتهت صلاحيته. أرسل `/web` إلى البوت لتحصل على رابط جديد.
web_not_for_guests = يمكنك وأنت ضيف أن تلعب المباريات التي تُدعى إليها. ولغير ذلك تحدّث إلى البوت في محادثة.
web_unusable_name =
    اكتب اسمًا لا يزيد على { $most ->
         [one] حرف واحد
         [two] حرفين
         [few] { $most } أحرف
         [many] { $most } حرفًا
        *[other] { $most } حرف
    }، فيه حرف أو رقم.
web_watch_link = رابط لمن يريد المشاهدة
web_first_move =
    النقلة الأولى لا تُحسب من الوقت، لكن يجب أن تُلعب خلال { $seconds ->
         [one] ثانية واحدة
         [two] ثانيتين
         [few] { $seconds } ثوانٍ
        *[other] { $seconds } ثانية
    }.
web_to_next_game =
    { $is_offered ->
         [yes] لديك عرض لمباراة أخرى
        *[no] إلى المباراة التالية
    }
web_no_games = ليست لديك مباريات مفتوحة.
web_finished_games = المباريات المنتهية
web_your_name = اسمك
web_as_guest =
    لا تحتاج إلى حساب. يتذكر هذا المتصفح مباراتك ما لم تغب { $days ->
         [one] يومًا واحدًا
         [two] يومين
         [few] { $days } أيام
         [many] { $days } يومًا
        *[other] { $days } يوم
    }.
web_join_in_chat = إن أردت إشعارًا حين يأتي دورك، فأدخل هذا الرمز بالأمر `/join` في محادثة مع البوت: { $code }
web_start = ابدأ
web_start_together = ابدآ معًا
web_against_ai = ضد الكمبيوتر
web_at_one_screen = شخصان على هذه الشاشة
web_friend_name = اسم اللاعب الآخر
web_friend = صديق
web_strength = { $number } من { $most }
web_your_colour = لونك
web_clock = الساعة
web_no_clock = بلا ساعة
web_player = اللاعب
web_save = حفظ
web_saved = تم الحفظ.
web_sign_out = تسجيل الخروج
web_playing_as = تلعب باسم { $name }.
web_puzzles = الألغاز
web_lessons = الدروس
web_analysis = التحليل
web_editor = ترتيب وضعية
web_edit_or_paste = ترتيب أو لصق
web_editor_help = اختر قطعة، واضغط على المربعات لتضعها عليها. اسحب القطعة لتنقلها، أو إلى خارج الرقعة لتزيلها.
web_clear_board = إخلاء الرقعة
web_start_position = وضعية البداية
web_side_to_move = صاحب الدور
web_paste = أو الصق وضعية (FEN) أو مباريات (PDN)
web_open_pasted = فتح
web_file = أو اختر ملف PDN
web_open_file = فتح الملف
web_stage_progress = { $stage }: { $passed } من { $count }
web_course_go_on =
    { $is_new ->
         [yes] ابدأ الدروس
        *[no] تابع الدروس
    }
web_lesson_state =
    { $is_passed ->
         [yes] ✓ الدرس { $number }، مكتمل
        *[no] الدرس { $number }
    }

## The page's own words

page_board = الرقعة
page_moves = النقلات
page_menu = القائمة
page_type_move = اكتب نقلة، مثل e3-e4
page_play = العب
page_flip = قلب الرقعة
page_mute = كتم الصوت
page_unmute = تشغيل الصوت
page_theme = فاتح أو داكن
page_first = إلى البداية
page_previous = نقلة إلى الوراء
page_next = نقلة إلى الأمام
page_last = إلى النهاية
page_cancel = إلغاء
page_copy = نسخ
page_copied = تم النسخ
page_too_long = النص طويل جدًا. عدد الأحرف المسموح به:
page_too_large = الملف كبير جدًا. الحجم المسموح به بالكيلوبايت:
page_unreadable = تعذّرت قراءة الملف. يلزم اختياره من جديد.
page_reconnecting = جارٍ إعادة الاتصال…
page_empty = فارغ
page_erase = إزالة قطعة
page_selected = مختار
page_target = وجهة ممكنة
page_premove = نقلة مسبقة
page_white_man = حجر أبيض
page_white_king = شيخ أبيض
page_black_man = حجر أسود
page_black_king = شيخ أسود
