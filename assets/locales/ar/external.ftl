## A game in a place that the bot is no member of

button_refresh = ↻ تحديث
external_how_to = اضغط على قطعة من الأزرار.
external_time_waits = يبدأ وقت { $player } بعد أن تُعرض عليه هذه الرقعة.
external_greeting = ♟ بدأت المباراة { $game } ضد { $opponent }. إن لم أستطع تنبيهك حيث تلعبها فسأكتب لك هنا.
external_unreachable = 🔕 { $players }: لا أستطيع مراسلتك على الخاص، فقد لا يصلك إشعار بدورك. عُد إلى هنا بين حين وآخر واضغط **تحديث**. ولتصلك الإشعارات، أضفني إلى حسابك أو انضم إلى خادم أنا فيه، واسمح بالرسائل الخاصة. { $link }
external_muted = لا يسمح لي هذا الخادم بالرد إلا عليك، فصار تحديك دعوة.
external_removed = أُغلقت المباراة { $game }.
