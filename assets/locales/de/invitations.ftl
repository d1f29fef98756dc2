about_play_invite = Ein Code, mit dem jemand auf Discord oder Telegram gegen dich spielen kann
about_join = Eine Einladung zu einer Partie annehmen
about_join_code = Der Code der Einladung oder ihr Link
invitation =
    { $is_guest ->
         [yes] ⚔ **{ $challenger } lädt dich** zu Türkischer Dame **ein** (Partie { $game }).
        *[no] ⚔ **Eine Einladung von { $challenger }** (Partie { $game }). Sie gilt einmal.
    }
invitation_guest = der Gast
invitation_code = Gib deinem Gast diesen Code für `/join`: { $code }
invitation_accepted = ⚔ Partie { $game } gegen { $player } hat begonnen.
invitation_unknown = Dieser Code gilt nicht. Eine Einladung gilt einmal und sieben Tage lang, mit Uhr zehn Minuten. Prüfe den Code oder bitte um einen neuen.
invitation_is_yours = Das ist deine eigene Einladung. Gib sie an die Person weiter, gegen die du spielen möchtest.
invitation_with_opponent = Eine Einladung ist für die Person, die den Code bekommt. Lass `opponent` und `open` weg, oder `invite`.
invitation_with_thread = Eine Partie auf Einladung bekommt keinen Thread: Ihr spielt beide dort, wo ihr seid. Lass `thread` weg.
challenge_waits = ⚔ Deine Herausforderung an { $invited } wartet auf Antwort (Partie { $game }).
played_in_private_chats = Eure Bretter stehen in euren privaten Chats mit mir, und das Ergebnis kommt hierher. Bis du deinen startest, steht dein Brett hier, wo es langsam sein kann: { $link }
start_private_chat = Deine Partien spielst du in deinem privaten Chat mit mir. Falls du ihn noch nicht gestartet hast, tu es jetzt: { $link }
