## Choosing the AI's strength

ai_strength =
    { $is_level ->
         [yes] المستوى
        *[no] القوة
    } { $number }
pick_strength = اختر قوة الكمبيوتر: 1 هي الأضعف، و20 هي الأقوى.
level_with_strength = حدّد `level` أو `strength`، لا كليهما: فكل منهما يحدد مدى إجادة الكمبيوتر للعب.
adaptive_with_strength = مع `adaptive` أختار أنا القوة. احذفه، أو احذف `level` و`strength`.
only_against_ai = الخيار { $name } للمباريات ضد الكمبيوتر، لذلك تجاهلته.
days_against_ai = لا مهلة في المباراة ضد الكمبيوتر، لذلك تجاهلت `days`.

## The adaptive opponent

adaptive_mark = صعوبة تلقائية
adaptive_chosen =
    اخترت لك القوة { $strength }. { $counts ->
         [yes] تزيد بعد فوزك وتنقص بعد خسارتك، ولا تتغير أثناء المباراة.
        *[no] والمباراة من وضعية مخصصة لا تغيّرها.
    }
adaptive_up =
    📈 في المرة القادمة أرفع قوتي إلى { $after }.{ $is_aided ->
         [yes] {" "}الفوز بالتلميحات أو التراجع يرفعها درجة واحدة فقط.
        *[no] {""}
    }
adaptive_down = 📉 في المرة القادمة أخفض قوتي إلى { $after }.
adaptive_stays = في المرة القادمة تبقى قوتي { $after }.
adaptive_unmoved = لا تغيّر هذه المباراة القوة التي أختارها لك.

## In a profile

profile_strength =
    • { $is_level ->
         [yes] المستوى
        *[no] القوة
    } { $number }: { $record }
profile_highest_beaten =
    أعلى { $is_level ->
         [yes] مستوى هُزم
        *[no] قوة هُزمت
    } دون تلميح أو تراجع: { $number }
profile_adaptive = القوة التالية في الصعوبة التلقائية: { $strength }
