## Buttons: at most 80 characters each

button_accept = قبول
button_decline = رفض
button_withdraw = سحب
button_cancel = إلغاء
button_claim = المطالبة بالفوز
button_abort = إلغاء المباراة
button_rematch = مباراة أخرى
button_resign = استسلام
button_play_on = متابعة اللعب
button_start_anew = استسلام وبدء مباراة جديدة
button_play_move = العبها
button_play_route = العب { $route }
button_more = ⋯ المزيد
button_hint = 💡 تلميح
button_undo = ↩ تراجع
button_flip = ⇅ قلب الرقعة
button_draw = 🤝 عرض التعادل
button_step_up =
    جرّب { $is_level ->
         [yes] المستوى
        *[no] القوة
    } { $number }
button_adapt = على قدر لعبي
button_finer = كل درجات القوة (1–20)
button_back = رجوع ◀
button_learn = 📖 تعلّم
button_play = ▶ العب
button_puzzle = 🧩 لغز
button_all_commands = كل الأوامر
topic_playing = اللعب
topic_learning = التعلّم
topic_other = بقية الأوامر
button_first = البداية ⏮
button_previous = السابق ◀
button_next = ▶ التالي
button_last = ⏭ النهاية
button_step_back = نقلة إلى الوراء ◀
button_back_to_game = العودة إلى المباراة
button_save_plan = حفظها نقلات مشروطة
button_play_and_save = العب الأولى واحفظ الباقي
button_drop_plans = حذف نقلاتي المشروطة
button_forget = حذف بياناتي
page_of = الصفحة { $page } من { $pages }

## Limits

limit_requests = طلبات كثيرة دفعة واحدة. انتظر قليلًا ثم حاول مجددًا.
limit_overload = أنا مشغول جدًا الآن، فلم يتغير شيء. حاول بعد قليل.
limit_engine_time = نفد رصيدك من التلميحات والتحليل مؤقتًا. يتجدد: { $until }.
limit_work = ما زلت أعمل على طلبك السابق. حاول بعد أن أنتهي منه.
limit_games = بلغت الحد الأقصى للمباريات والتحديات المفتوحة، وهو { $most }. أنهِ أحدها أو اسحبه أولًا؛ تجدها في `/games`.
limit_challenges =
    لديك { $most ->
         [one] تحدٍّ مفتوح واحد
         [two] تحديان مفتوحان
         [few] { $most } تحديات مفتوحة
         [many] { $most } تحديًا مفتوحًا
        *[other] { $most } تحدٍّ مفتوح
    }، وهذا هو الحد الأقصى. اسحب أحدها أولًا؛ تجدها في `/games`.
limit_plans =
    يمكنك حفظ { $most ->
         [one] تفريع واحد
         [two] تفريعين
         [few] { $most } تفريعات
         [many] { $most } تفريعًا
        *[other] { $most } تفريع
    } في المباراة. احذف ما حفظته لتحفظ غيره.
limit_list =
    لا تتسع هذه القائمة لأكثر من { $most ->
         [one] شخص واحد
         [two] شخصين
         [few] { $most } أشخاص
         [many] { $most } شخصًا
        *[other] { $most } شخص
    }. احذف منها أحدًا أولًا.

## Refusals and failures

unknown_command = لا يوجد أمر بهذا الاسم. تجد الأوامر في `/help`.
unknown_control = لم يعد هذا الزر يعمل. مبارياتك كلها محفوظة.
button_my_games = مبارياتي
misused_parameter = هذه القيمة لا تصلح للخيار { $name }. المطلوب: { $about }.
only_for_managers = هذا للمشرفين فقط: مشرفو المجموعة، أو من لديه صلاحية إدارة الخادم.
you_are_barred = منعك المشرفون من اللعب هنا.
failed_not_saved = **لم يُحفظ** ذلك، فالبوت لا يستطيع الكتابة على القرص. حاول لاحقًا، وأبلغ من يشغّل البوت.
failed_unreadable = تعذّرت قراءة بعض البيانات المحفوظة، فلم يتغير شيء. يستطيع من يشغّل البوت إصلاحها.
failed_unexpectedly = لم ينجح ذلك، والخطأ مني. حاول مرة أخرى من فضلك.
