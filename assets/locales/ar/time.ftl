## Commands and their parameters: at most 100 characters each

about_clock = للمباراة بالساعة: دقائق كل لاعب، والثواني المضافة مع كل نقلة، مثل 5+3
about_leaderboard_live = تصنيف المباريات بالساعة، لا المباريات بالأيام
about_timeoff = أوقف مُهَلك بضعة أيام
about_timeoff_days = كم يومًا من الآن؛ والصفر ينهي إجازتك

## Time controls

time_days =
    { $days ->
         [one] يوم واحد
         [two] يومان
         [few] { $days } أيام
         [many] { $days } يومًا
        *[other] { $days } يوم
    } لكل نقلة
time_clock =
    ⏱ { $clock }: { $minutes ->
         [one] دقيقة واحدة
         [two] دقيقتان
         [few] { $minutes } دقائق
        *[other] { $minutes } دقيقة
    } لكل لاعب{ $seconds ->
         [zero] {""}
         [one] ، وتضاف ثانية واحدة مع كل نقلة
         [two] ، وتضاف ثانيتان مع كل نقلة
         [few] ، وتضاف { $seconds } ثوانٍ مع كل نقلة
        *[other] ، وتضاف { $seconds } ثانية مع كل نقلة
    }
clock_unreadable =
    اكتب الوقت بالدقائق ثم الثواني المضافة مع كل نقلة، مثل `5+3`: من دقيقة إلى { $minutes ->
         [one] دقيقة واحدة
         [two] دقيقتين
         [few] { $minutes } دقائق
        *[other] { $minutes } دقيقة
    }، وحتى { $seconds ->
         [one] ثانية واحدة
         [two] ثانيتين
         [few] { $seconds } ثوانٍ
        *[other] { $seconds } ثانية
    }.
clock_with_days = تُلعب المباراة إما بالساعة وإما بأيام لكل نقلة. احذف `clock` أو `days`.
button_other_ladder =
    { $live ->
         [yes] ⏱ المباريات بالساعة
        *[no] 📅 المباريات بالأيام
    }

## A live game

clocks = ⏱ ⚪ { $white } · ⚫ { $black }
clock_runs_out = ينتهي الوقت: { $when }
clock_first_move = آخر موعد للنقلة الأولى: { $when }
clock_is_held = ⏸ انقطعت لحظة، ولم يُحسب ذلك من وقت أحد. تنتظر الساعة عشر ثوانٍ.
move_came_too_late = وصلت هذه النقلة بعد انتهاء وقتك.

## Time off

time_off_of = 🏖 { $player } في إجازة، ومهلته متوقفة. العودة: { $until }.
time_off_about = الإجازة توقف مُهَلك في المباريات بالأيام، ويراها منافسوك. ولا تسري في بطولة تمنعها، ولا حيث انتهت مهلتك من قبل.
time_off_left =
    { $days ->
         [zero] لم يبقَ لك شيء
         [one] بقي لك يوم واحد
         [two] بقي لك يومان
         [few] بقي لك { $days } أيام
         [many] بقي لك { $days } يومًا
        *[other] بقي لك { $days } يوم
    } من إجازتك السنوية، وهي { $most ->
         [one] يوم واحد
         [two] يومان
         [few] { $most } أيام
         [many] { $most } يومًا
        *[other] { $most } يوم
    }.
time_off_running = 🏖 أنت في إجازة، ومُهَلك متوقفة. تنتهي: { $until }. ما زال بإمكانك اللعب. وإن أنهيتها مبكرًا احتفظت بالباقي.
button_time_off =
    إجازة { $days ->
         [one] يوم واحد
         [two] يومين
         [few] { $days } أيام
         [many] { $days } يومًا
        *[other] { $days } يوم
    }
button_end_time_off = لقد عدت
