## A game in a place that the bot is no member of

button_refresh = ↻ Aktualisieren
external_how_to = Tippe unten auf eine Figur.
external_time_waits = Die Zeit für { $player } läuft erst, wenn dieses Brett dort angekommen ist.
external_greeting = ♟ Partie { $game } gegen { $opponent } hat begonnen. Wenn ich dich dort, wo ihr spielt, nicht benachrichtigen kann, schreibe ich dir hier.
external_unreachable = 🔕 { $players }: Ich kann dir keine Direktnachrichten schicken, also erfährst du vielleicht nicht, dass du am Zug bist. Schau ab und zu hier vorbei und drück **Aktualisieren**. Für Benachrichtigungen füge mich deinem Konto hinzu oder tritt einem Server bei, auf dem ich bin, und erlaube Direktnachrichten. { $link }
external_may_begin_unseen = Wenn die Partie beginnt, schicke ich dir eine Direktnachricht. Falls du von mir keine bekommst, findest du sie mit `/games`: Deine Zeit wartet, bis du das Brett gesehen hast.
external_muted = Auf diesem Server siehst nur du meine Antworten. Deshalb ist aus deiner Herausforderung eine Einladung geworden.
external_removed = Partie { $game } ist geschlossen.

## Inline messages

inline_button = ⚔ In einem beliebigen Chat herausfordern
inline_title = ⚔ Herausfordern: { $pace }
inline_puzzle = 🧩 Tagesaufgabe
inline_challenge = ⚔ **{ $challenger } fordert** zu Türkischer Dame **heraus**. Wer zuerst annimmt, spielt.
inline_no_such_option = { $name } geht hier nicht. Gib eine Farbe, eine Bedenkzeit oder Tage, die Regeln oder „rated“ an.
inline_not_in_groups = Dieser Bot spielt nur in seinen eigenen Gruppen und in privaten Chats.
inline_unreachable = 🔕 { $players }: Ich kann dir erst sagen, wann du am Zug bist, wenn du einen privaten Chat mit mir startest: { $link }
inline_rematch_in_message = Ich kann deinem Gegner nicht schreiben. Bitte auf der Nachricht der Partie in eurem Chat um die Revanche.
inline_not_your_question = Diese Frage gilt deinem Gegner.
inline_sent_in_private = Das habe ich dir in unseren privaten Chat geschickt.
