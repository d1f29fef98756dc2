## A game in a place that the bot is no member of

button_refresh = ↻ تحديث
external_how_to = اضغط على قطعة من الأزرار.
external_time_waits = يبدأ وقت { $player } بعد أن تُعرض عليه هذه الرقعة.
external_greeting = ♟ بدأت المباراة { $game } ضد { $opponent }. إن لم أستطع تنبيهك حيث تلعبها فسأكتب لك هنا.
external_unreachable = 🔕 { $players }: لا أستطيع مراسلتك على الخاص، فقد لا يصلك إشعار بدورك. عُد إلى هنا بين حين وآخر واضغط **تحديث**. ولتصلك الإشعارات، أضفني إلى حسابك أو انضم إلى خادم أنا فيه، واسمح بالرسائل الخاصة. { $link }
external_may_begin_unseen = عندما تبدأ المباراة سأرسل لك رسالة خاصة. إن كانت رسائلي لا تصلك فابحث عنها بالأمر `/games`، فوقتك لا يبدأ حتى ترى الرقعة.
external_muted = لا يسمح لي هذا الخادم بالرد إلا عليك، فصار تحديك دعوة.
external_removed = أُغلقت المباراة { $game }.

## Inline messages

inline_button = ⚔ تحدَّ أحدًا في أي محادثة
inline_title = ⚔ تحدٍّ: { $pace }
inline_puzzle = 🧩 لغز اليوم
inline_challenge = ⚔ **لديك تحدٍّ من { $challenger }** في الدامة التركية. يلعب أول من يقبل.
inline_no_such_option = الخيار { $name } لا يعمل هنا. اكتب لونًا، أو وقتًا أو أيامًا، أو القواعد، أو `rated`.
inline_not_in_groups = لا يلعب هذا البوت إلا في مجموعاته وفي المحادثات الخاصة.
inline_unreachable = 🔕 { $players }: لا أستطيع إخبارك بدورك حتى تبدأ محادثة خاصة معي: { $link }
inline_rematch_in_message = لا أستطيع مراسلة منافسك. اطلب إعادة المباراة من رسالة المباراة في محادثتك معه.
inline_not_your_question = هذا السؤال موجّه إلى منافسك.
inline_sent_in_private = أرسلت ذلك إلى محادثتك الخاصة معي.
