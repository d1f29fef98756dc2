## The command and its topics

about_quiz = خمسة أسئلة سريعة في القواعد، أو مسابقة للقناة كلها
about_quiz_topic = ما تريد التدرب عليه؛ وإلا فأسئلة منوعة
about_quiz_public = انشر سؤالًا واحدًا لكل من في القناة
quiz_topic_mixed = أسئلة منوعة
quiz_topic_basics = الأساسيات
quiz_topic_directions = الاتجاهات
quiz_topic_legality = مسموح أم لا
quiz_topic_captures = اكتشاف الأكلات
quiz_topic_routes = الأكل الإجباري
quiz_topic_landings = أين ينزل الشيخ
quiz_topic_crowning = الترقية أثناء الأكل
quiz_topic_endings = نهاية المباراة

## A round, and a question for everyone

quiz_heading = **السؤال { $number } من { $count }** · { $topic }
quiz_menu = اختر المربعات
quiz_verdict =
    { $is_right ->
         [yes] ✅ أحسنت
        *[no] ❌ لم تُصب
    }. الجواب: **{ $answer }**
quiz_score = 🏁 **أصبت في { $right } من { $count }.**
quiz_flawless = ولا خطأ واحد!
quiz_to_practise = ستتكرر عليك هذه المواضيع أكثر: { $topics }.
quiz_button_next = السؤال التالي
quiz_button_another_round = جولة أخرى
quiz_button_own_round = جولة لي وحدي
quiz_moved_on = لم يعد ذلك السؤال مفتوحًا. هذا ما وصلت إليه جولتك.
quiz_round_is_gone = انتهت تلك الجولة.
quiz_pick_an_option = أجب بالخيارات التي تحت السؤال. وللعودة إلى مباراة استخدم `/board`.
quiz_public_heading = ❓ **سؤال للجميع** · { $topic } · محاولة واحدة لكل شخص، ولا يرى نتيجتك غيرك.
quiz_public_answered = سبق أن أجبت عن هذا السؤال، وجوابك الأول هو المعتمد.
quiz_public_tally = الإجابات الصحيحة حتى الآن: { $solved } من { $answered }.
quiz_public_expired =
    أُغلق هذا السؤال، فكل سؤال يبقى مفتوحًا { $days ->
         [one] يومًا واحدًا
         [two] يومين
         [few] { $days } أيام
         [many] { $days } يومًا
        *[other] { $days } يوم
    }. تجد أسئلة جديدة في `/quiz`.

## Options

quiz_yes = نعم
quiz_no = لا
quiz_true = صح
quiz_false = خطأ
quiz_only_plyyard = القياسية فقط
quiz_only_federation = الاتحاد فقط
quiz_both_rule_sets = كلتاهما
quiz_neither_rule_set = لا هذه ولا تلك
quiz_goes_on = اللعب مستمر
quiz_no_pieces = خسارة: لا قطع
quiz_no_moves = خسارة: لا نقلة
quiz_drawn = تعادل

## Questions

quiz_ask_claim = صح أم خطأ؟ **{ $claim }**
quiz_ask_steps =
    {"**"}إلى أي هذه المربعات يستطيع { $kind ->
         [man] الحجر
        *[king] الشيخ
    } { $colour ->
         [white] الأبيض
        *[black] الأسود
    } الذي على { $square } أن يذهب؟** { $several ->
         [yes] اختر كل ما يصح.
        *[no] واحد فقط صحيح.
    }
quiz_ask_victims =
    تخيل قطعة واحدة للخصم على هذه الرقعة. **على أي هذه المربعات يستطيع { $kind ->
         [man] الحجر
        *[king] الشيخ
    } { $colour ->
         [white] الأبيض
        *[black] الأسود
    } الذي على { $square } أن يأكلها؟** { $several ->
         [yes] اختر كل ما يصح.
        *[no] واحد فقط صحيح.
    }
quiz_ask_landings =
    الشيخ الذي على { $square } مجبر على الأكل. **على أي هذه المربعات يستطيع أن ينزل؟** { $several ->
         [yes] اختر كل ما يصح.
        *[no] واحد فقط صحيح.
    }
quiz_ask_legal =
    يريد { $colour ->
         [white] الأبيض
        *[black] الأسود
    } أن يلعب { $route }. **هل هذا مسموح؟**
quiz_ask_must_capture =
    {"**"}هل يجب على { $colour ->
         [white] الأبيض
        *[black] الأسود
    } أن يأكل الآن؟**
quiz_ask_most_taken =
    {"**"}ما أكبر عدد من القطع يستطيع { $colour ->
         [white] الأبيض
        *[black] الأسود
    } أكله في النقلة التالية؟**
quiz_ask_compulsory =
    {"**"}أي هذه النقلات يجب أن يلعب { $colour ->
         [white] الأبيض
        *[black] الأسود
    }؟**
quiz_ask_goes_on = تسري { $rules }. يبلغ حجر الصف الأخير بالنقلة { $route }. **هل يواصل الأكل من هناك؟**
quiz_ask_which_rules = يبلغ حجر الصف الأخير وهو يأكل. **في أي القواعد تكون { $route } نقلة كاملة مسموحة؟**
quiz_ask_ending =
    { $rules ->
         [federation] تسري قواعد الاتحاد، والدور
         [plyyard] تسري القواعد القياسية، والدور
        *[either] الدور
    } { $colour ->
         [white] للأبيض
        *[black] للأسود
    }. { $quiet_plies ->
         [zero] كانت النقلة الأخيرة أكلة.
         [one] مرت نقلة واحدة بلا أكل ولا ترقية.
         [two] مرت نقلتان بلا أكل ولا ترقية.
         [few] لعب الطرفان معًا { $quiet_plies } نقلات بلا أكل ولا ترقية.
        *[other] لعب الطرفان معًا { $quiet_plies } نقلة بلا أكل ولا ترقية.
    } تظهر هذه الوضعية للمرة { $occurrences ->
         [1] الأولى
         [2] الثانية
        *[other] الثالثة
    }.
    {"**"}ما نتيجة { $colour ->
         [white] الأبيض
        *[black] الأسود
    }؟**

## Reasons

quiz_missed = فاتك: { $squares }.
quiz_marked_wrongly = اخترت خطأً: { $squares }.
quiz_why_man_steps = يخطو الحجر مربعًا واحدًا إلى الأمام أو إلى الجانب، لا إلى الخلف ولا قطريًا.
quiz_why_king_steps = يتحرك الشيخ أي مسافة على صفه أو عموده، وله أن يرجع، لكنه لا يتحرك قطريًا.
quiz_why_man_victims = يأكل الحجر القطعة التي أمامه مباشرة أو بجانبه، إذا كان خلفها مربع فارغ.
quiz_why_king_victims = يأكل الشيخ من أي مسافة على صفه أو عموده. ويحتاج إلى مربع ينزل عليه، فلا يأكل قطعة في آخر ذلك الخط.
quiz_why_landings = يأكل الشيخ على صفه أو عموده في الاتجاهات الأربعة، وينزل على أي مربع فارغ خلف القطعة المأكولة، حتى القطعة التالية.
quiz_why_king_turns = للشيخ بين قفزتين أن يواصل مستقيمًا أو ينعطف. الممنوع فقط أن يعود من حيث جاء.
quiz_why_no_capture = لا يوجد ما يؤكل.
quiz_why_compulsory =
    الأكل إجباري: النقلة { $route } تأكل { $count ->
         [one] قطعة واحدة
         [two] قطعتين
         [few] { $count } قطع
        *[other] { $count } قطعة
    }، ولا توجد نقلة مسموحة تأكل أكثر.
quiz_why_crowning =
    {"**"}{ $name }:** { $rules ->
         [federation] يبقى حجرًا حتى تنتهي النقلة، والحجر لا يأكل إلا قطعة تلاصقه
        *[plyyard] يصير شيخًا فورًا، ويواصل الأكل إن استطاع الشيخ ذلك
    }. هنا تأكل النقلة { $route } { $count ->
         [one] قطعة واحدة
         [two] قطعتين
         [few] { $count } قطع
        *[other] { $count } قطعة
    }.
quiz_why_no_pieces =
    لم تبقَ { $colour ->
         [white] للأبيض
        *[black] للأسود
    } أي قطعة، فخسر المباراة.
quiz_why_no_moves =
    لا يستطيع حجر { $colour ->
         [white] الأبيض
        *[black] الأسود
    } الأخير أن يتحرك ولا أن يقفز. ومن لا نقلة له يخسر ولا يتعادل.
quiz_why_way_out = يبدو الحجر محاصرًا، لكن ما زالت له نقلة: { $route }.
quiz_why_no_progress =
    تنتهي المباراة بالتعادل بعد { $limit ->
         [one] نقلة واحدة
         [two] نقلتين
         [few] { $limit } نقلات
        *[other] { $limit } نقلة
    } على التوالي بلا أكل ولا ترقية، أيًا كان صاحب القطع الأكثر.
quiz_why_not_yet =
    ما زالت هناك نقلات تُلعب، ولا تعادل إلا بعد { $limit ->
         [one] نقلة واحدة
         [two] نقلتين
         [few] { $limit } نقلات
        *[other] { $limit } نقلة
    } على التوالي بلا أكل ولا ترقية.
quiz_why_one_each =
    { $rules ->
         [federation] في قواعد الاتحاد يقع التعادل فورًا إذا بقيت لكل طرف قطعة واحدة. وفي القواعد القياسية يستمر اللعب.
        *[plyyard] في القواعد القياسية يستمر اللعب بقطعة واحدة لكل طرف. وفي قواعد الاتحاد يكون هذا تعادلًا.
    }
quiz_why_repetition =
    { $rules ->
         [federation] في قواعد الاتحاد يقع التعادل حين تظهر الوضعية للمرة الثالثة، لا قبلها.
        *[plyyard] في القواعد القياسية لا ينهي تكرار الوضعية المباراة. وفي قواعد الاتحاد تكون المرة الثالثة تعادلًا.
    }

## The basics: a true claim, a false one, and the reason

quiz_start_truth = النقلة الأولى في هذه المباراة لعبها الأبيض.
quiz_start_mistake = النقلة الأولى في هذه المباراة لعبها الأسود.
quiz_start_reason = الأبيض يبدأ دائمًا، بالنقلة `e3-e4` مثلًا.
quiz_colours_truth = تقف القطع على المربعات الفاتحة والداكنة.
quiz_colours_mistake = تقف القطع على المربعات الداكنة وحدها.
quiz_colours_reason = تُستخدم المربعات الأربعة والستون كلها، ولا معنى للونها. يبدأ كل طرف بصفين كاملين.
quiz_skipping_truth = على الأبيض أن يأكل f5، وليس له أن يلعب غير ذلك.
quiz_skipping_mistake = للأبيض أن يترك أكل f5، وله أن يلعب نقلة غير ذلك.
quiz_skipping_reason = لا يجوز ترك الأكل. ما دامت هناك أكلة فلا تجوز نقلة عادية.
quiz_kings_truth = يتحرك الشيخ أي مسافة، لكنه لا يتحرك قطريًا.
quiz_kings_mistake = يتحرك الشيخ أي مسافة، ويتحرك قطريًا أيضًا.
quiz_kings_reason = يتحرك الشيخ على الصفوف والأعمدة فقط. في الدامة الإنجليزية يخطو خطوة قطرية واحدة، وفي الدامة الدولية يقطع الأقطار.
quiz_family_truth = بعض أنواع الدامة يُلعب دون حركة قطرية.
quiz_family_mistake = في كل أنواع الدامة تتحرك الأحجار قطريًا.
quiz_family_reason = الدامة الإنجليزية والدولية قطريتان، أما التركية فتُلعب على الصفوف والأعمدة: يتحرك الحجر إلى الأمام أو إلى الجانب.
quiz_halma_truth = بخلاف الدامة الصينية، تُرفع القطعة التي يُقفز فوقها.
quiz_halma_mistake = كما في الدامة الصينية، تبقى القطعة التي يُقفز فوقها.
quiz_halma_reason = الدامة الصينية سباق لا تأكل فيه القفزات شيئًا. أما هنا فكل قفزة تأكل قطعة، ولا يجوز القفز فوق قطعك.
quiz_diagonal_truth = لا يقفز الحجر d4 فوق e5، مع أن f6 فارغ.
quiz_diagonal_mistake = للحجر d4 أن يقفز فوق e5، لأن f6 فارغ.
quiz_diagonal_reason = تلك قفزة قطرية، ولا شيء قطري في هذه اللعبة. لا يذهب الحجر إلا إلى c4 أو d5 أو e4.
