telegram_about_start = Hier geht es los
telegram_about_privacy = Was der Bot über dich speichert
telegram_greeting =
    Hallo! Ich spiele Türkische Dame. Tippe unten auf einen Knopf, oder sende { $command } für eine Partie. Antworte damit auf eine Nachricht, um die Person herauszufordern. Zum Ziehen tippst du unter dem Brett, oder du antwortest darauf mit einem Zug wie `e3-e4`.
    Partien mit Uhr und Turnierpartien spielst du in deinem privaten Chat mit mir, sobald du ihn gestartet hast: { $link }
telegram_privacy =
    {"**"}Datenschutz**
    Sobald du spielst, lernst oder eine Einstellung änderst, speichere ich deine Telegram-ID, deinen Namen, die Sprache deiner App, deine Einstellungen, Partien, Wertungen und deinen Fortschritt. Von einer Nachricht behalte ich nur den Zug oder die Stellung oder Partie, die du schickst. Die Daten liegen bei dem, der diesen Bot betreibt, und gehen an niemanden sonst; nur deinen Namen sieht, wer gegen dich spielt.
    `/forget` löscht sie. Die Daten einer Gruppe werden 30 Tage, nachdem ich sie verlassen habe, gelöscht.
telegram_board_legend = { $white } Weiß · { $black } Schwarz · { $kings } Damen
telegram_working = Einen Moment …
telegram_tick_prompt = Kreuze alles an, was passt, und sende dann deine Antwort.
telegram_button_submit = Antwort senden
telegram_for_you_alone = Meine Antwort ist nur für dich. Tippe, um sie zu sehen.
telegram_tap_to_run = Meine Antwort ist nur für dich, daher habe ich noch nichts getan. Tippe, um weiterzumachen.
telegram_send_again = Dieser Knopf gilt nicht mehr, oder er war nicht für dich. Sende den Befehl noch einmal, mit seinen Optionen.
telegram_button_go_on = Weiter
telegram_button_private_chat = Privat
telegram_not_shown = Das konnte ich dir hier nicht zeigen. Öffne einen privaten Chat mit mir und versuche es noch einmal.
telegram_not_yours = Diese Knöpfe gehören jemand anderem. Sende den Befehl selbst.
telegram_anonymous = Du schreibst anonym, daher weiß ich nicht, wer du bist. Tippe, um unter deinem eigenen Namen weiterzumachen.
telegram_anonymous_opponent = Diese Nachricht ist anonym, also kann ich niemanden herausfordern. Antworte einer Person, oder sende nur `/play`.
telegram_who_is_that =
    { $has_choices ->
         [yes] Telegram verrät mir nicht, wen du meinst. Wähle die Person unten aus, oder gib ihren Namen an, wie ihn die Gruppe sieht.
        *[no] Telegram verrät mir nicht, wer das ist. Ich kenne Leute, sobald sie in der Gruppe gespielt haben. Um jemanden herauszufordern, antworte mit dem Befehl auf eine Nachricht der Person.
    }
telegram_board_delayed = Telegrams Limit für diese Gruppe hält das Brett { $seconds } s auf. So lange läuft keine Uhr.
telegram_group_limit = Telegram lässt mich Nachrichten dieser Gruppe nur 20-mal pro Minute ändern, daher muss ein Brett warten. So lange läuft keine Uhr. Im privaten Chat gibt es dieses Limit nicht. Starte ihn, und deine Partien mit Uhr und Turnierpartien ziehen dorthin um: { $link }
telegram_reply_unknown = Telegram verrät mir nicht, auf welche Nachricht du geantwortet hast. Nimm ihre Knöpfe oder `/move`.
telegram_admins_unknown = Telegram hat mir nicht gesagt, wer diese Gruppe verwaltet. Bitte versuche es gleich noch einmal.
telegram_file_left_out = Ich kann die Datei nicht senden, weil dieser Chat das nicht erlaubt.
telegram_description = Spiel Türkische Dame gegen mich oder deine Freunde, live oder über Tage. Neu dabei? Ich bringe dir das Spiel in kurzen Lektionen bei und habe jeden Tag eine Aufgabe für dich.
telegram_short_description = Türkische Dame: gegen die KI oder Freunde spielen, die Regeln lernen, Aufgaben lösen.
