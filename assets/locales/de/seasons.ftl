## Commands

about_tournament_edit = Die Bedingungen eines Turniers vor dem Start ändern
about_tournament_ready = Dich anwesend oder für deine Ligapartie bereit melden
about_tournament_pause = Keine neue Partie beginnen lassen, bis du fortsetzt
about_tournament_invite = Jemanden zu deinem Turnier einladen
about_tournament_invited = Wer eingeladen wird
about_tournament_substitute = Jemanden bitten, einen Platz zu übernehmen
about_tournament_replaced = Wer den Platz abgibt
about_tournament_replacement = Wer ihn übernehmen soll
about_tournament_round = Den Stand nach dieser Runde zeigen
about_tournament_break = Die Pause zwischen den Runden, etwa 5m, oder manuell (mit Uhr sonst 2m)
about_tournament_every = Runden zu festen Terminen ab dem Beginn, etwa 7d
about_tournament_weekly = Jede Woche wiederholen, mit einer Saisontabelle

## Buttons

button_join_or_check_in = Mitspielen oder anwesend melden
button_ready = Ich bin bereit
button_not_ready = Doch nicht jetzt
button_begin_round = Runde beginnen
button_pause = Anhalten
button_resume = Fortsetzen
button_pair_again = Runde neu auslosen
button_change_terms = Bedingungen ändern
button_save_terms = Speichern und allen mitteilen
button_start_as_planned = Start wie geplant
button_all_rounds = Alle Runden
button_standings_then = Stand danach
button_show_game = Partie zeigen

## Terms

tournament_evening =
    { $evening ->
         [1] { $name }
        *[other] { $name }, Abend { $evening }
    }
tournament_no_break = ohne Pause
tournament_break = Pausen: { $length }
tournament_manual_break = Runden starten von Hand
tournament_every = { $length } je Runde
tournament_weekly =
    { $is_weekly ->
         [yes] jede Woche
        *[no] einmalig
    }
tournament_days =
    { $count ->
         [one] 1 Tag
        *[other] { $count } Tage
    }
tournament_hours =
    { $count ->
         [one] 1 Stunde
        *[other] { $count } Stunden
    }
tournament_minutes =
    { $count ->
         [one] 1 Minute
        *[other] { $count } Minuten
    }
tournament_seconds =
    { $count ->
         [one] 1 Sekunde
        *[other] { $count } Sekunden
    }
tournament_edit = Tippe auf eine Einstellung, um sie zu ändern. Name und genauen Beginn änderst du mit `/tournament edit`.
tournament_new_terms = Die Bedingungen haben sich geändert. Alle bleiben angemeldet.
tournament_nothing_changed = Das sind schon seine Bedingungen.
tournament_invalid_pace = Schreibe `break` als Dauer bis 14 Tage, etwa `2m`, oder als `0` oder `manual`. Schreibe `every` als Dauer von 10 Sekunden bis 90 Tagen, etwa `7d`.
tournament_break_with_every = Runden haben entweder eine Pause dazwischen oder feste Termine. Lass `break` oder `every` weg.
tournament_at_once_has_no_pace = Laufen alle Partien zugleich, gibt es weder Pausen noch Rundentermine. Lass `break` und `every` weg, oder `all_at_once`.
tournament_weekly_with_dates = `weekly` wiederholt ein ganzes Turnier, und `every` verteilt eines auf mehrere Termine. Wähle eines von beiden.

## The check-in, breaks and pauses

tournament_has_check_in = Kurz vorher frage ich ab, wer da ist.
tournament_checking_in = Anwesend: **{ $present } von { $count }**.
tournament_check_in_now = Ausgelost wird nur, wer anwesend ist. Tippe auf **Ich bin da**, wenn in der Ausschreibung kein ✓ bei deinem Namen steht.
tournament_you_checked_in = Du bist dabei und als anwesend vermerkt. Beginn: { $when }.
tournament_too_few_checked_in = Bisher sind weniger als zwei anwesend.
tournament_left_out =
    Nicht anwesend und deshalb nicht dabei: { $count }.{ $may_join ->
         [yes] {" "}Der Einstieg zur nächsten Runde ist noch möglich.
        *[no] {""}
    }
tournament_put_off = Es konnte nicht beginnen, denn dafür braucht es zwei, und ist um eine Woche verschoben. Beginn: { $when }.
tournament_break_until = ☕ **Pause.** { $round } beginnt: { $when }.
tournament_break_is_manual = ☕ **Pause.** { $round } beginnt, wenn die Turnierleitung startet.
tournament_paused = ⏸ **Angehalten.** Keine neue Partie beginnt, bis die Turnierleitung fortsetzt.
tournament_is_paused = angehalten
tournament_next_round = Nächste Runde: { $when }.
confirm_open_check_in = Einige Anmeldungen sind schon älter. Abfragen, wer da ist? Es beginnt zwei Minuten später mit den Anwesenden, oder wenn du erneut startest.
confirm_begin_round = { $round }: jetzt beginnen?
confirm_pause = Das Turnier anhalten? Laufende Partien gehen weiter, und keine neue beginnt.
confirm_resume = Das Turnier fortsetzen?

## Leagues

tournament_round_is_open = { $round } ist eröffnet.
tournament_play_by = Die Runde endet: { $when }.
tournament_get_ready = Eure Partie beginnt, wenn ihr beide auf **Ich bin bereit** getippt habt. Wird sie nicht gespielt, gewinnt, wer es versucht hat.
tournament_opponent_is_ready = { $opponent }, { $player } ist bereit für eure Partie und wartet { $minutes } Minuten.
tournament_you_are_ready = Du bist bereit für { $game }. Die Partie beginnt, sobald es dein Gegenüber auch ist, also bleib { $minutes } Minuten in der Nähe.
tournament_you_are_not_ready = Deine Partie beginnt erst, wenn du wieder bereit bist.
tournament_both_ready = Ihr seid beide bereit, also beginnt eure Partie.
tournament_nothing_to_play = Gerade wartet keine Partie und keine Anwesenheitsabfrage auf dich.
tournament_unplayed = { $round }: Diese Partien wurden nicht gespielt.
confirm_extend_league = Diese Runde bis zum Termin nach ihrem Ende verlängern? Alle späteren Runden rücken einen Termin weiter.
confirm_force_league = Die Runde jetzt beenden? Eine laufende Partie, in der beide gezogen haben, endet remis, und eine nicht begonnene gewinnt, wer es versucht hat.

## A weekly tournament's season

tournament_season_table =
    { $is_final ->
         [yes] Abschlusstabelle der Saison
        *[no] Saisontabelle
    }
tournament_season_record = Abende: { $evenings }, Siege: { $wins }
tournament_season_is_empty = In dieser Saison wurde noch kein Abend gespielt.
confirm_new_season_table = Die Saison beenden? Ich poste ihre Abschlusstabelle, und dieser Abend wird der erste der Saison { $season }.
confirm_cancel_weekly = Es wird kein weiterer Abend ausgeschrieben.

## Invitations and substitutes

tournament_how_to_invite = Mit `/tournament invite` und `/tournament substitute` bittest du jemanden mitzuspielen.
tournament_invited = { $player }, die Turnierleitung lädt dich zum Mitspielen ein.
tournament_invited_as_substitute = { $player }, die Turnierleitung bittet dich, für { $other } zu spielen und die bisherigen Ergebnisse zu übernehmen.
tournament_invitation_sent = Ich frage { $player } im Kanal des Turniers. Bis zur Zusage ändert sich nichts.
tournament_invitation_answered =
    { $player } hat die Einladung { $accepts ->
         [yes] angenommen
        *[no] abgelehnt
    }.
tournament_invitation_is_closed = Eine Einladung hat sich erledigt, bevor ich sie posten konnte.
tournament_no_invitation = Diese Einladung gilt nicht dir, oder nicht mehr.
tournament_already_invited = Diese Person wurde schon gefragt. Ich frage nur einmal.
tournament_invitee_is_entered = Diese Person hat in diesem Turnier schon einen Platz.
confirm_withdraw_invitation = Die Einladung an { $player } zurücknehmen?

## Corrections

confirm_result =
    { $old } in **{ $new }** ändern? Beide werden benachrichtigt.{ $is_running ->
         [yes] {" "}Ihre Partie endet.
        *[no] {""}
    }{ $pairs_again ->
         [yes] {" "}Die nächste Runde wird neu ausgelost, wenn sie auf diesem Ergebnis beruht.
        *[no] {""}
    }
tournament_result_set = { $white }, { $black }: Die Turnierleitung hat euer Ergebnis eingetragen. { $round }: **{ $game }**
confirm_pair_again = { $round }: nach den jetzigen Ergebnissen und Teilnehmenden neu auslosen? Die bisherigen Bretter werden geschlossen.
tournament_round_has_begun = Eine Partie dieser Runde hat begonnen, also bleibt es bei der Auslosung.

## The log

tournament_log_check_in = { $by } hat abgefragt, wer da ist.
tournament_log_began_round = { $by } hat Runde { $round } gestartet.
tournament_log_paused = { $by } hat das Turnier angehalten.
tournament_log_resumed = { $by } hat das Turnier fortgesetzt.
tournament_log_paired_again = { $by } hat Runde { $round } neu auslosen lassen.
tournament_log_changed_terms = { $by } hat die Bedingungen geändert.
tournament_log_replaced = { $by } hat den Platz von { $player } übernommen.

## Columns on the page

tournament_column_white = Weiß
tournament_column_black = Schwarz
tournament_column_result = Ergebnis
tournament_column_evenings = Abende
tournament_column_wins = Siege
