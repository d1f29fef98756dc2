## Starting and stopping

about_quiz_night = ابدأ مسابقة: أسئلة بوقت محدد لكل من في القناة، وجدول ترتيب في النهاية
about_quiz_questions = عدد أسئلة المسابقة؛ وإلا فهو 10
about_quiz_seconds = عدد الثواني لكل سؤال في المسابقة؛ وإلا فهو 30
night_button_guide = مسابقة للجميع
night_button_start = ابدأ المسابقة
night_button_again = مسابقة أخرى
night_options_alone = عدد الأسئلة ووقتها خاصان بالمسابقة التي تلعبها القناة كلها. أما `/quiz` وحده فيعطيك خمسة أسئلة لك وحدك.
night_needs_server = تحتاج المسابقة إلى خادم أو مجموعة يكون البوت عضوًا فيها. أما `/quiz` وحده فيعطيك خمسة أسئلة لك وحدك.
night_is_running = هنا مسابقة جارية بالفعل. أجب عن سؤالها التالي لتشارك فيها.
night_opening = 🎉 **مسابقة!** بدعوة من { $host }.
    { $topic } · عدد الأسئلة: { $count } · الثواني لكل سؤال: { $seconds }
    المشاركة للجميع: اضغط على جوابك تحت كل سؤال. لك محاولة واحدة، ولا يرى أحد ما اخترته.
    نقاط الجواب الصحيح { $most } إن جاء فورًا، و{ $fewest } في اللحظة الأخيرة.
    يأتي السؤال الأول بعد { $wait } ثانية.
night_button_stop = إيقاف…
night_confirm_stop = هل توقف المسابقة للجميع؟ سيُنشر جدول الترتيب، ولن يُحسب سؤال ما زال مفتوحًا.
night_button_stop_now = أوقفها
night_button_go_on = متابعة
night_stopping = أوقفت المسابقة.
night_only_for_host = لا يوقف المسابقة إلا من بدأها أو أحد المشرفين.
night_is_over = انتهت تلك المسابقة.

## A question and its solution

night_closes = ⏱ الإغلاق: { $when }
night_receipt =
    🔒 { $is_repeated ->
         [yes] جوابك الأول هو المعتمد
        *[no] سُجّل جوابك
    }: **{ $answer }**.
night_points_so_far = نقاطك حتى الآن: { $points }.
night_question_is_closed = انتهى وقت ذلك السؤال.
night_solution = ✅ الجواب: **{ $answer }**
night_tally = الإجابات الصحيحة: { $right } من { $answered }.
night_no_answers = لم يُجب أحد.
night_quickest = ⚡ الأسرع: { $player } · النقاط: { $points }
night_leader = { $place } { $player } · النقاط: **{ $points }**
night_not_counted = أُوقفت المسابقة، فلا يُحسب هذا السؤال.

## Scores

night_button_score = نتيجتي
night_verdict =
    { $is_right ->
         [yes] ✅ أصبت، ونقاط السؤال: { $points }.
        *[no] ❌ لم تُصب هذه المرة.
    }
night_own_place = مركزك **{ $place }** من { $players }، ومجموع نقاطك **{ $points }**.
night_no_score = لا نتيجة لك في هذه المسابقة. يُحسب الجواب بعد إغلاق سؤاله.
night_finished = 🏁 **انتهت المسابقة.**
night_stopped = 🏁 **أُوقفت المسابقة.**
night_idle = 🏁 **انتهت المسابقة لأن أحدًا لم يُجب.**
night_channel_closed = 🏁 **انتهت المسابقة لأنني لم أستطع النشر في قناتها.** اسمح لي بإرسال الرسائل هناك، ثم ابدأها من جديد.
night_row = { $place } { $player } · النقاط: **{ $points }** · أصاب في { $right } من { $count }
night_no_points = لم يحرز أحد نقاطًا.
night_players = عدد المشاركين: { $players }
