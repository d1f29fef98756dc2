about_study = دراساتك: رقع تحفظها وتعلّق عليها وتشاركها
about_study_create = ابدأ دراسة من وضعية البداية
about_study_keep = احفظ رقعة التحليل المفتوحة دراسةً، أو غيّر اسم الدراسة المفتوحة
about_study_open = افتح إحدى دراساتك أو دراسة شاركها معك غيرك
about_study_name = اسم الدراسة
about_study_which = اسم إحدى دراساتك، أو رمز دراسة مشتركة
about_comment = علّق على النقلة في رقعة التحليل أو الدراسة
about_comment_text = التعليق، ويحل محل التعليق السابق

## Annotated games

analysis_is_annotated = في هذه المباراة شروح. بين النقلات، 💬 تعني تعليقًا و↳ تعني تفريعًا.
file_game_too_large = حجم المباراة { $game } بوسومها وتعليقاتها وتفريعاتها يتجاوز { $most } كيلوبايت. قسّمها إلى عدة مباريات.
study_button_tags = الوسوم
study_button_all = 💬 عرض الكل

## Studies

study_heading = { $is_homework ->
         [yes] 📝 **واجب**
        *[no] 📚 **دراسة**
    }
study_unnamed = بلا عنوان
study_by = { $name }، من إعداد { $author }
study_facts = { $is_homework ->
         [yes] واجب
        *[no] دراسة
    } · { $is_shared ->
         [yes] مع الآخرين
        *[no] لك وحدك
    } · { $changed }
study_list = { $is_empty ->
         [yes] ليست لديك دراسة بعد. ابدأ واحدة هنا، أو احفظ أي رقعة تحليل من **المزيد**.
        *[no] هذه **دراساتك**. اختر واحدة لتفتحها.
    }
study_status = { $is_shared ->
         [yes] تمت المشاركة: يقرؤها كل من لديه رابطها أو يرى منشورها.
        *[no] تم الحفظ، ولا يراها غيرك.
    }
study_how_to = سمّها بالأمر `/study keep name:`، واكتب عند أي نقلة بالأمر `/comment`.
study_created = كل نقلة تلعبها هنا تُحفظ. الأمر `/comment` يعلّق على النقلة المعروضة.
study_kept = حُفظت هذه الرقعة دراسةً، وتجدها بالأمر `/study`.
study_kept_moves = في دراستك النقلات فقط. أما التعليقات والعلامات فتبقى لصاحبها.
study_edit_help = { $has_move ->
         [yes] علّق على هذه النقلة بالأمر `/comment`، أو ضع لها علامة.
        *[no] اكتب مقدمة بالأمر `/comment`.
    }
study_post = افتحها لتتنقل في نسخة خاصة بك.
study_way_page = في المتصفح: { $link }
study_way_live = لمتابعة رقعتك مباشرة: { $link }
study_way_chat = في المحادثة: { $way }
study_confirm_delete = هل تحذف { $name } بكل التعليقات والنتائج، عند القرّاء أيضًا؟
study_confirm_cut = هل تحذف هذه النقلة وكل ما بعدها من نقلات وتعليقات؟
study_deleted = تم الحذف.
study_button_create = ＋ دراسة جديدة
study_button_keep = 📚 حفظها دراسةً
study_button_manage = 📚 مشاركة…
study_button_edit = ✎ تعليق
study_button_board = إلى الرقعة ◀
study_button_main_line = ↩ الخط الرئيسي
study_button_post = نشرها هنا
study_button_share = { $is_shared ->
         [yes] إيقاف المشاركة
        *[no] مشاركة برابط
    }
study_button_open = { $is_homework ->
         [yes] ابدأ الحل
        *[no] افتحها
    }
study_button_follow = متابعة مباشرة
study_button_delete = حذف
study_button_uncomment = حذف التعليق
study_button_promote = جعله الخط الرئيسي
study_button_cut = الحذف من هنا

## Homework

homework_button_set = 📝 جعلها واجبًا
homework_button_results = من حلّه
homework_button_give_up = عرض الحل
homework_how_many = واجب من هذه الوضعية: كم نقلة يجب إيجادها؟
homework_status = عدد النقلات المطلوبة: { $moves }. يرى من يحل تعليق البداية، ويرى الباقي بعد أن ينتهي.
homework_task = جد أفضل نقلة { $colour ->
         [white] للأبيض
        *[black] للأسود
    }.
homework_task_of_several = جد أفضل نقلة { $colour ->
         [white] للأبيض
        *[black] للأسود
    } ({ $step } من { $moves }).
homework_notice = إن حاولت الحل فسيظهر لدى { $author } اسمك ونتيجتك وعدد نقلاتك الخاطئة.
homework_wrong = ✗ ليست { $route } النقلة المطلوبة. حاول مرة أخرى.
homework_right = ✓ النقلة { $route } صحيحة. تابع.
homework_solved = ✓ **تم الحل.** يمكنك الآن استعراضه كاملًا.
homework_confirm_give_up = إن رأيت الحل فلن يُحسب لك أنك حللته.
homework_tally = عدد من حلّه: **{ $solved }** · عدد من حاول: { $tried }
homework_result = { $name }: { $state ->
         [solved] ✓ تم الحل
         [gave_up] عُرض الحل
        *[open] لم يُحل بعد
    } · النقلات الخاطئة: { $mistakes } · { $at }

## On the page

study_web_list = الدراسات
study_web_help = يمكنك أيضًا حفظ أي رقعة تحليل دراسةً، كإحدى مبارياتك أو وضعية أعددتها.
study_web_sign_in = لتحرّك القطع هنا، أرسل `/web` إلى البوت في محادثتك وافتح رابطه، ثم عد إلى هذا العنوان.
study_following = أنت تتابع رقعة { $author }.
study_button_own_copy = استعرضها بنفسك
study_field_name = الاسم
study_field_comment = { $has_move ->
         [yes] تعليق على هذه النقلة
        *[no] المقدمة
    }
study_field_mark = العلامة
study_no_mark = بلا علامة
study_link = رابط يعطي كل قارئ نسخة
study_link_live = رابط لمتابعة رقعتك مباشرة

## Refusals

study_is_gone = حُذفت هذه الدراسة، أو لم تعد متاحة للآخرين.
study_not_found = هذا الاسم لا يحدد دراسة واحدة من دراساتك.
study_no_board = ليست لديك رقعة مفتوحة هنا. افتح واحدة بالأمر `/analyse` أو `/study`.
study_only_for_author = لا يغيّر الدراسة إلا صاحبها. يمكنك حفظ نقلاتها في دراسة خاصة بك.
study_game_is_running = لا تصبح المباراة دراسة إلا بعد انتهائها.
study_shows_own_game = في هذه الدراسة وضعية مباراتك { $game } التي لا يُسمح فيها بالمساعدة. تُفتح الدراسة من جديد حين تخرج المباراة عن تفريعاتها.
study_has_changed = تغيّرت الدراسة منذ عرض هذه النقلة، فلم يُنفَّذ شيء. يلزم الانتقال إلى النقلة من جديد.
study_no_move_here = الرقعة عند البداية. انتقل إلى نقلة أولًا.
study_too_many = الحد الأقصى لعدد دراساتك { $most }. احذف واحدة لتفسح مكانًا.
study_is_full = تتسع الدراسة لـ { $size } كيلوبايت من النقلات والتعليقات، وأقصى عدد للنقلات في خطها الرئيسي { $plies }. احذف تفريعًا، أو تابع في دراسة جديدة.
study_too_deep = أقصى عمق لتداخل التفريعات هو { $most }. اجعل هذا الخط هو الرئيسي أولًا.
study_name_too_long = أقصى عدد لأحرف اسم الدراسة { $most }.
study_comment_too_long = أقصى عدد لأحرف التعليق { $most }. وزّعه على عدة نقلات.
homework_no_solution = لإعداد واجب، العب حله على الرقعة، ثم ارجع إلى حيث يبدأ.
homework_is_fixed = لا يمكن تغيير حل الواجب. أعدّ واجبًا جديدًا بدلًا من ذلك.
homework_is_open = حل هذا الواجب أولًا، أو اطلب حله.
homework_is_full = بلغ عدد من حاولوا هذا الواجب الحد الأقصى ({ $most }). اطلب من صاحبه أن يعدّه من جديد.
