about_play_invite = احصل على رمز ينضم به إليك أي شخص من ديسكورد أو تيليجرام
about_join = اقبل دعوة إلى مباراة
about_join_code = رمز الدعوة أو رابطها
invitation =
    { $is_guest ->
         [yes] ⚔ **لديك دعوة من { $challenger }** إلى الدامة التركية (المباراة { $game }).
        *[no] ⚔ **دعوة من { $challenger }** (المباراة { $game }). تُستخدم مرة واحدة.
    }
invitation_guest = الضيف
invitation_code = أعطِ ضيفك هذا الرمز ليدخله بالأمر `/join`: { $code }
invitation_accepted = ⚔ بدأت المباراة { $game } ضد { $player }.
invitation_unknown = هذا الرمز لا يعمل. تصلح الدعوة مرة واحدة، لسبعة أيام، أو لعشر دقائق إن كانت بالساعة. تحقق من الرمز أو اطلب رمزًا جديدًا.
invitation_is_yours = هذه دعوتك أنت. أرسلها إلى من تريد اللعب معه.
invitation_with_opponent = الدعوة لمن يصله رمزها. احذف `opponent` و`open`، أو احذف `invite`.
invitation_with_thread = لا تُفتح محادثة فرعية لمباراة بدعوة، فكل منكما يلعب من مكانه. احذف `thread`.
challenge_waits = ⚔ تحديك ينتظر رد { $invited } (المباراة { $game }).
played_in_private_chats = رقعة كل منكما في محادثته الخاصة معي، والنتيجة تصل إلى هنا. إلى أن تبدأ محادثتك تبقى رقعتك هنا، وقد تكون بطيئة: { $link }
start_private_chat = تلعب مبارياتك في محادثتك الخاصة معي. إن لم تبدأها بعد فابدأها الآن: { $link }
