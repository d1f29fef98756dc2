## A game in a place that the bot is no member of

button_refresh = ↻ Refresh
external_how_to = Tap a piece below.
external_time_waits = The time for { $player } starts once they have been shown this board.
external_greeting = ♟ Game { $game } against { $opponent } has begun. When I cannot ping you where you play it, I will write to you here.
external_unreachable = 🔕 { $players }: I cannot send you direct messages, so you may get no notice of your turn. Look in here now and then, and press **Refresh**. For notices, add me to your account or join a server that I am in, and allow direct messages. { $link }
external_may_begin_unseen = When it begins, I will send you a direct message. If you get none from me, look for it with `/games`: your time waits until you have seen the board.
external_muted = This server lets me answer only you, so your challenge has become an invitation.
external_removed = Game { $game } is closed.

## Inline messages

inline_button = ⚔ Challenge someone in any chat
inline_title = ⚔ Challenge: { $pace }
inline_puzzle = 🧩 Daily puzzle
inline_challenge = ⚔ **{ $challenger } challenges you** to Turkish draughts. The first to accept plays.
inline_no_such_option = { $name } does not work here. Give a colour, a clock or days, the rules, or “rated”.
inline_not_in_groups = This bot plays only in its own groups and in private chats.
inline_unreachable = 🔕 { $players }: I cannot tell you when it is your turn until you start a private chat with me: { $link }
inline_rematch_in_message = I cannot write to your opponent. Ask for the rematch on the game's message in your chat with them.
inline_not_your_question = That question is for your opponent.
inline_sent_in_private = I have sent that to your private chat with me.
