## Commands and their parameters: at most 100 characters each

about_seek = ابحث عن منافس في أي خادم أو منصة؛ سيرى اللاعبون الآخرون اسمك
about_seek_days = عدد الأيام لكل نقلة، من 1 إلى 14
about_seek_rated = هل تؤثر المباراة في تصنيفك العام؟ لا تلميحات في المباراة المصنّفة
about_leaderboard_everywhere = تصنيفات البوت كله بدلًا من تصنيفات هذا النادي
about_settings_leaderboard = هل يرى الغرباء اسمك بجانب تصنيفك العام؟
about_admin_seeks = هل يواجه الباحثون عن منافس من هنا الجميع أم الأعضاء فقط؟
choice_members = الأعضاء فقط
setting_leaderboard = الترتيب العام
setting_seeks = البحث عن منافس

## Seeks

button_seek = 🔎 ابحث عن منافس
button_other_terms = إعدادات أخرى…
button_meanwhile = العب ضد الكمبيوتر حتى ذلك الحين
seek_waits =
    🔎 **{ $challenger } يبحث عن منافس** { $is_for_members ->
         [yes] بين الأعضاء هنا
        *[no] في كل الخوادم والمنصات
    } (المباراة { $game }). يرى الباحثون الآخرون هذا الاسم، وسيعرفه المنافس.
seek_has_run_out = لم يأتِ منافس للمباراة { $game }، فانتهى البحث.
seek_needs_server = لا يجمع هذا البوت إلا أعضاء الخادم الواحد أو المجموعة الواحدة. أرسل `/seek` هناك، أو ادعُ صديقًا بالأمر `/play invite:true`.
seek_from_position = تبدأ المباراة مع غريب من وضعية البداية. احذف `position`، أو استخدم `invite` بدل `open`.
lobby_heading =
    { $count ->
         [0] لا أحد ينتظر مباراة الآن
        *[other] {"**"}في انتظار مباراة**
    }{ $is_for_members ->
         [yes] {" "}(الأعضاء فقط)
        *[no] {""}
    }
lobby_tells_name = اضغط على اسم لتلعب مع صاحبه، أو ابحث بإعداداتك. سيعرف منافسك اسمك، ويظهر اسمك في هذه القائمة ما دمت تنتظر.
lobby_set_position = من وضعية مخصصة
lobby_open_challenge = تحدٍّ مفتوح في هذا الخادم
terms_for_seek = **ابحث عن مباراة.** سيعرف منافسك اسمك، ويراه الباحثون الآخرون ما دمت تنتظر.
terms_for_person = **تحدَّ { $player }**
web_seek = ابحث عن منافس
web_seek_about = سيعرف منافسك اسمك، ويراه الباحثون الآخرون ما دمت تنتظر. ليصلك إشعار عند دورك، أرسل `/seek` في محادثة بدلًا من ذلك.
web_pace = الوقت
web_rating = التصنيف

## The bot-wide rating

challenge_rated_bot_wide = تُحتسب المباراة في التصنيف العام.
profile_bot_wide = عام · { $line }
leaderboard_everywhere = الترتيب العام
leaderboard_everywhere_empty = لا تصنيف عامًّا لأحد بعد. احصل على تصنيفك بالأمر `/seek` مع `rated`.
leaderboard_unnamed =
    { $is_own ->
         [yes] أنت (بلا اسم)
        *[no] لاعب بلا اسم
    }
leaderboard_names_by_consent = لا تظهر إلا أسماء من وافقوا على ذلك.
button_be_named =
    { $agrees ->
         [yes] أظهر اسمي
        *[no] أخفِ اسمي
    }
button_ladder_scope =
    { $is_bot_wide ->
         [yes] 🌍 الترتيب العام
        *[no] 🏠 هذا النادي
    }
admin_rated_beyond_server = تُحتسب هذه المباراة في التصنيف العام، فلا ينهيها إلا لاعباها. يمكنك منع من يلعبها هنا بالخيار `bar`.

## Passing an invitation on

button_share = 📨 مشاركة
invitation_paste = للقبول، أرسل هذا الرمز إلى البوت: { $code }
invitation_on_discord = في ديسكورد: أرسل { $command } إلى البوت، { $link }
invitation_add_bot = لإضافته في ديسكورد أولًا: { $link }
invitation_on_telegram = في تيليجرام: { $link }
invitation_in_browser =
    { $rated ->
         [yes] في متصفح سُجّل الدخول فيه:
        *[no] في المتصفح، بلا حساب:
    } { $link }
invitation_needs_account = هذه المباراة مصنّفة، والضيوف لا يُصنَّفون. اقبلها في محادثة مع البوت، أو اطلب دعوة إلى مباراة ودّية.
web_invitation_link = الرابط لضيفك

## Quick messages

button_talk = 💬 رسالة…
button_block =
    { $is_blocked ->
         [yes] ارفع الحظر
        *[no] احظر هذا اللاعب
    }
talk_question =
    { $is_blocked ->
         [yes] حظرت { $player }. لن تتقابلا مرة أخرى، ولن ترى رسائله.
        *[no] ماذا تريد أن تقول؟ سيقرؤه { $player } بلغته.
    }
talk_sent = قلت: { $words }
talk_said = 💬 { $player }: { $words }
talk_once_a_move = انتظر الرد أو النقلة التالية قبل أن ترسل رسالة أخرى.
talk_hello = مرحبًا!
talk_good_luck = بالتوفيق!
talk_well_played = لعب جميل!
talk_oops = أوه!
talk_thanks = شكرًا!
talk_good_game = مباراة جميلة!
