## Commands and their parameters: at most 100 characters each

about_vote = تلعب القناة كلها مباراة واحدة، وتختار نقلاتها بالتصويت
about_vote_colour = لون القناة؛ والأبيض يبدأ
about_vote_window = مدة التصويت بعد أول صوت، من 10s إلى 3d؛ والمعتاد 1m
about_vote_invite = احصل على رمز تلعب به قناة أخرى ضد هذه القناة

## The board

name_team =
    { $colour ->
         [white] الفريق الأبيض
        *[black] الفريق الأسود
    }
vote_call =
    🗳 **صوّتوا على نقلة { $colour ->
         [white] الأبيض
        *[black] الأسود
    }.**
vote_theirs = يصوّت الآن { $team }.
vote_window = يبدأ التصويت مع أول صوت، ومدته { $length }.
vote_closes = تبقى الأصوات سرية حتى فرزها: { $when }.
vote_introduction = لكل من هنا أن يصوّت بالأزرار أو بالأمر `/move`، وأن يغيّر صوته. تُلعب النقلة الأكثر أصواتًا، وعند التساوي التي صُوّت لها أولًا. ويحتاج الاستسلام أو التعادل إلى ثلثي الأصوات.
vote_tally = 📊 أصوات { $team }: { $counts }
vote_count = { $choice } ({ $votes })
vote_choice_draw = التعادل
vote_choice_resign = الاستسلام
vote_choice_others = نقلات أخرى
vote_tie = عند التساوي تُلعب النقلة التي صُوّت لها أولًا.
vote_undecided = لم تنل أي نقلة صوتًا ولم يبلغ أي خيار الثلثين، فيُعاد التصويت.
vote_passer_by = لا يُنهي مباراة بهذا الطول بصوته وحده إلا من صوّت على ثلاث نقلات، فيُعاد التصويت.
vote_top_voters = 🎯 الأكثر تصويتًا للنقلة الأفضل: { $players }
vote_top_voter = { $player } ({ $best } من { $moves })
vote_button_pings = 🔔 نبّهني
vote_button_accept_draw = 🤝 قبول التعادل
alt_voted_arrow = أصوات النقلة التي تمر عبر { $squares }: { $votes }.

## A voter's answers. Telegram shows one of up to 70 characters without asking for a tap.

vote_cast = 🗳 صوتك: { $choice }. المتبقي لتغييره: { $left }.
vote_is_closed = أُغلق هذا التصويت. تجد حال المباراة في أحدث رقعة.
vote_button_change = تغيير صوتي
vote_confirm_resign = هل تصوّت للاستسلام في المباراة { $game }؟ يحل ذلك محل صوتك لنقلة، ويحتاج إلى ثلثي الأصوات.
vote_pings =
    { $is_on ->
         [yes] 🔔 سأنبّهك عند كل دور. اضغط مرة أخرى للإيقاف.
        *[no] 🔕 لن أنبّهك بعد الآن في هذه المباراة.
    }
vote_seconds =
    { $count ->
         [one] ثانية واحدة
         [two] ثانيتان
         [few] { $count } ثوانٍ
         [many] { $count } ثانية
        *[other] { $count } ثانية
    }
vote_minutes =
    { $count ->
         [one] دقيقة واحدة
         [two] دقيقتان
         [few] { $count } دقائق
         [many] { $count } دقيقة
        *[other] { $count } دقيقة
    }
vote_hours =
    { $count ->
         [one] ساعة واحدة
         [two] ساعتان
         [few] { $count } ساعات
         [many] { $count } ساعة
        *[other] { $count } ساعة
    }
vote_days =
    { $count ->
         [one] يوم واحد
         [two] يومان
         [few] { $count } أيام
         [many] { $count } يومًا
        *[other] { $count } يوم
    }

## Channel against channel

vote_invitation = 🗳 **يدعو { $challenger } قناة أخرى** إلى الدامة التركية (المباراة { $game }). وتختار كل قناة نقلاتها بالتصويت.
vote_invitation_terms =
    تلعب القناة الداعية { $colour ->
         [white] بالأبيض
        *[black] بالأسود
    }.
vote_invitation_code = لأي شخص في القناة الأخرى أن يدخل هذا الرمز فيها بالأمر `/join`: { $code }
vote_invitation_on_discord = على ديسكورد، في تلك القناة: { $command }

## Refusals

vote_needs_channel = تُلعب مباراة التصويت في قناة خادم أو في مجموعة يكون البوت عضوًا فيها.
vote_channel_is_playing = تلعب هذه القناة المباراة { $game }، ولا تلعب أكثر من مباراة في وقت واحد.
vote_host_is_playing = القناة الداعية في مباراة أخرى الآن. جرّب الرمز مجددًا بعد انتهائها.
vote_own_channel = هذه دعوة هذه القناة نفسها. أدخل رمزها في القناة التي تريدون اللعب ضدها.
vote_window_unusable = اكتب في `window` مدة من 10 ثوانٍ إلى 3 أيام، مثل `30s` أو `5m` أو `1d`.
vote_only_in_its_channel = لا يمكن التصويت إلا في قناة تلعب هذه المباراة.
vote_on_other_side = أنت مع { $team } في هذه المباراة، ولا يمكنك التصويت للطرفين.
vote_only_by_vote = تلعب القناة كلها هذه المباراة، فليس لك إلا التصويت: لنقلة أو للتعادل أو للاستسلام.
vote_too_many_pinged = أكبر عدد يمكنني تنبيهه في الدور الواحد هو { $most }، وقد اكتمل.
position_from_vote_game = تصوّت إحدى القنوات على هذه المباراة أو على وضعية قريبة جدًا من هذه، فلا تُحلَّل الآن.
