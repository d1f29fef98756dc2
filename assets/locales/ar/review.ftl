about_review = اعرف أين انقلبت مباراة منتهية، وما كان الأفضل

review_button = مراجعة
review_button_retry = أعد لعب هذه الوضعية
review_not_over = لم تنتهِ هذه المباراة بعد. يمكنك مراجعتها بعد انتهائها.
review_too_short = هذه المباراة أقصر من أن تُراجَع.
review_progress = 🔎 أراجع المباراة… { $bar } { $percent }%
review_button_next = ▶ الخطأ التالي
review_button_board = 🔎 تحليل المباراة

## The summary

review_title = 🔎 **المراجعة**
review_sketch = { $bars } (الارتفاع لصالح الأبيض)
review_side =
    {"**"}{ $player }** ({ $colour ->
         [white] الأبيض
        *[black] الأسود
    })
review_entry = • { $played } { $grade }
review_turning_entry = • { $played } { $grade } ({ $before } ← { $after })
review_others = • نقلات سيئة أخرى ليست أسوأ من هذه: { $count }
review_pick = اختر نقلة لترى على الرقعة لماذا كانت سيئة.
review_accuracy = الدقة **{ $percent }%**
review_faultless = لا خطأ يُذكر
review_slide = ضاعت المباراة شيئًا فشيئًا، من النقلة { $from } إلى النقلة { $to }.
review_slip = هفوة صغيرة
review_missed = فوّت خطة رابحة ({ $themes })
review_allowed = أتاح للخصم خطة رابحة ({ $themes })
review_alt_graph = رسم بياني لصاحب الأفضلية بعد كل نقلة، وعليه علامات لأسوأ النقلات.

review_inaccuracy = نقلة غير دقيقة
review_mistake = خطأ
review_blunder = خطأ فادح
review_winning = فائز
review_better = أفضل
review_level = متكافئ
review_worse = أسوأ
review_losing = خاسر

## One move

review_moment = لعب { $player } النقلة { $played } · { $verdict }.
review_punishment = ✗ الرد عليها: { $line }
review_better_line = ✓ **كان الأفضل** { $line }

## Learning from mistakes

practice_button = تعلّم من أخطائك
practice_button_side =
    تعلّم من أخطاء { $colour ->
         [white] الأبيض
        *[black] الأسود
    }
practice_button_solution = عرض الحل
practice_task =
    الخطأ { $number } من { $count }: لُعبت في المباراة { $played }
    {"**"}ابحث عن نقلة أفضل { $colour ->
         [white] للأبيض
        *[black] للأسود
    }.**
practice_best = ✅ **هذه أفضل نقلة:** { $line }
practice_as_good = ✅ **هذه لا تقل عن أفضل نقلة:** { $line }
practice_worse = ❌ هناك نقلة أفضل. بعد هذه يأتي: { $line }
practice_as_in_the_game = ❌ هذه هي النقلة التي لُعبت في المباراة: { $line }
practice_done = كان هذا آخرها.
