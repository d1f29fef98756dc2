## Commands and their parameters: at most 100 characters each

about_play = العب ضد الكمبيوتر أو تحدَّ أحدًا
about_play_opponent = من تتحداه؛ وإن لم تحدده لعبت ضد الكمبيوتر
about_play_level = مستوى الكمبيوتر، من 1 (مبتدئ) إلى 6 (الأقوى)
about_play_strength = قوة الكمبيوتر، من 1 (الأضعف) إلى 20 (الأقوى)
about_play_adaptive = يختار البوت قوة الكمبيوتر: تزيد بعد فوزك وتنقص بعد خسارتك
about_play_colour = لونك؛ والأبيض يبدأ
about_play_rules = قواعد اللعب
about_play_position = وضعية البداية بصيغة FEN، مثل W:Wa2,Kb3:Ba7
about_play_days = عدد الأيام لكل نقلة بين لاعبَين، من 1 إلى 14 (المعتاد 3)
about_play_rated = هل تؤثر المباراة في التصنيف؟ لا تلميحات في المباراة المصنّفة
about_play_thread = هل تُفتح للمباراة محادثة فرعية؟
about_play_open = اسمح لأي شخص بالقبول؛ في الخاص مع البوت يشمل ذلك الغرباء، وسيرون اسمك
about_game = أي مباراة، إن كانت لك هنا أكثر من واحدة
about_move = العب نقلة
about_move_move = مثل e3-e4 أو d4xd6؛ والمربع وحده يريك أين تذهب قطعته
about_board = اعرض رقعة مباراة هنا
about_moves = اعرض النقلات المسموحة
about_history = استعرض المباراة نقلة بنقلة
about_plan = جرّب التفريعات واحفظ نقلات مشروطة
about_hint = اطلب تلميحًا
about_undo = تراجع عن نقلتك الأخيرة أو اطلب ذلك
about_draw = اعرض التعادل أو اقبله
about_resign = استسلم في مباراة
about_export = صدّر مباراة بصيغة FEN أو PDN أو GIF
about_export_format = ما تريد تصديره؛ والمعتاد ملف PDN
about_games = مبارياتك المفتوحة أو المنتهية
about_profile = اعرض تصنيف لاعب ونتائجه وتقدمه
about_profile_player = أي لاعب؛ وإن لم تحدده فأنت
about_leaderboard = اعرض أفضل اللاعبين هنا
about_settings = اختر لغتك وإشعاراتك ورقعتك
about_settings_language = لغة الردود الخاصة بك
about_settings_notices = أين يصلك الإشعار بأن الدور لك
about_settings_board = كيف تُعرض لك الرقعة
about_settings_confirm = عاين النقلة وأكّدها قبل لعبها ضد لاعب آخر
about_settings_autoplay = تُلعب نقلتك تلقائيًا إذا كانت الوحيدة المسموحة
about_settings_challenges = هل يمكن للآخرين تحديك؟
about_settings_adaptive = هل يضبط الكمبيوتر قوته حسب لعبك إن لم تحددها؟
about_settings_block = شخص تمنعه من تحديك
about_settings_unblock = شخص تسمح له بتحديك من جديد
about_admin = اضبط إعدادات النادي وأدِر المباريات
about_admin_rules = قواعد المباريات الجديدة
about_admin_level = مستوى الكمبيوتر المعتاد، من 1 إلى 6
about_admin_strength = قوة الكمبيوتر المعتادة، من 1 إلى 20
about_admin_threads = هل تُفتح محادثات فرعية للمباريات بين اللاعبين؟
about_admin_ai_threads = هل تُفتح محادثات فرعية للمباريات ضد الكمبيوتر؟
about_admin_language = لغة المباريات الجديدة بين اللاعبين
about_admin_puzzle = انشر لغز اليوم في هذه القناة أو أوقفه
about_admin_end = مباراة تريد إنهاءها بلا نتيجة
about_admin_void = مباراة منتهية تريد إلغاء نتيجتها
about_admin_void_player = شخص تريد إلغاء كل نتائجه هنا
about_admin_bar = شخص تمنعه من اللعب هنا
about_admin_unbar = شخص تسمح له باللعب هنا من جديد
about_help = كيف تلعب مع بوت الدامة
about_forget = احذف بياناتك المحفوظة

## Their choices

choice_white = الأبيض
choice_black = الأسود
choice_random = عشوائي
rules_plyyard = القواعد القياسية: الحجر الذي يصير شيخًا أثناء الأكل يكمل أكله شيخًا
rules_federation = قواعد الاتحاد: الترقية بعد انتهاء الأكل، والتعادل بقطعة لكل طرف أو بالتكرار الثالث
choice_fen = FEN: الوضعية
choice_pdn = PDN: المباراة كاملة في ملف
choice_gif = GIF: المباراة كاملة في صورة متحركة
choice_auto = تلقائي
choice_english = English
choice_german = Deutsch
choice_turkish = Türkçe
choice_arabic = العربية
choice_in_channel = في القناة
choice_direct = برسالة خاصة
choice_off = بلا إشعارات
choice_wood = خشبية
choice_contrast = تباين عالٍ
choice_text = نصية

## Help

help_opening =
    {"**"}هنا تلعب الدامة التركية.** تتحرك القطع في خط مستقيم، ولا تتحرك قطريًا أبدًا. الأكل إجباري، وعليك أن تأكل أكبر عدد ممكن.
    لتلعب، اضغط تحت الرقعة على نقلة، أو على قطعة ثم على وجهتها، أو استخدم `/move`. { $prompts ->
         [yes] لتتحدى صديقًا، استخدم `/play` مع `opponent`.
        *[no] ويمكنك دعوة صديق بالأمر `/play`.
    }
help_privacy = سياسة الخصوصية: { $link }
help_in_short = أنا ألعب الدامة التركية. الأمر `/play` يبدأ مباراة، و`/learn` يعلّمك القواعد، و`/help` يعرض الباقي. لتلعب، اضغط على الأزرار تحت الرقعة، أو اذكرني مع نقلة مثل `e3-e4`.
