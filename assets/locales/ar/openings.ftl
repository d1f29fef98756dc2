about_openings = تصفّح كتاب الافتتاحات، واعرف نتائج نقلاته في المباريات
about_openings_moves = النقلات الأولى، مثل e3-e4 a6-a5

web_openings = الافتتاحات
openings_heading = 📚 **كتاب الافتتاحات**
openings_out_of_book = لا نقلات في الكتاب لهذه الوضعية.
openings_no_further = لا يتابع الكتاب المباراة أبعد من هذا.
openings_no_book_move = ليست في الكتاب
openings_results = الأبيض { $white }، تعادل { $draws }، الأسود { $black }
openings_about_scores = التقييم هو تقدّم الأبيض بعدد الأحجار.
openings_about_results = تبيّن الأعداد من فاز في آخر المباريات التي يمكنك رؤيتها.
openings_only_from_start = يبدأ الكتاب من وضعية البداية. لتحليل وضعية مرتّبة استخدم `/analyse`.

openings_button = 📚 كتاب الافتتاحات
openings_left_by = 📚 خرجت المباراة من كتاب الافتتاحات بالنقلة { $played }.
openings_ended_with = 📚 اتّبعت المباراة كتاب الافتتاحات حتى آخر نقلة فيه: { $played }.
openings_never_left = 📚 لم تخرج المباراة من كتاب الافتتاحات.
