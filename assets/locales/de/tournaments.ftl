## Commands

about_tournament = Bei einem Turnier mitspielen, zuschauen oder selbst eines ausrichten
about_tournament_create = Ein neues Turnier in diesem Kanal ausschreiben
about_tournament_join = Sich zu einem Turnier anmelden
about_tournament_leave = Ein Turnier verlassen
about_tournament_start = Dein Turnier oder seine nächste Runde jetzt starten
about_tournament_standings = Die Kreuztabelle oder den Turnierbaum zeigen
about_tournament_export = Ein Turnier als Datei exportieren
about_tournament_manage = Jemanden entfernen, ein Ergebnis eintragen, eine Runde verlängern oder beenden, absagen
about_tournament_tournament = Welches Turnier, falls es mehrere gibt
about_tournament_name = Wie es heißt
about_tournament_format = Wie gespielt wird (sonst als Rundenturnier)
about_tournament_rounds = Die Runden im Schweizer System (sonst nach der Teilnehmerzahl)
about_tournament_days = Tage pro Zug, von 1 bis 14 (sonst 3)
about_tournament_start_time = Wann es von selbst beginnt, etwa 2h, 19:00 oder Samstag 19 Uhr
about_tournament_rated = Ob seine Partien gewertet werden
about_tournament_thread = Ob jede Partie einen eigenen Thread bekommt
about_tournament_double = Im Rundenturnier: mit Hin- und Rückrunde
about_tournament_all_at_once = Im Rundenturnier: alle Partien beginnen zugleich
about_tournament_time_off = Ob Urlaub die Fristen im Turnier anhält (sonst ja)
about_tournament_tie_breaks = Zeigen, wie die Feinwertung dieser Person zustande kommt
about_tournament_export_format = Die Art der Datei
about_tournament_remove = Wer aus dem Turnier entfernt wird
about_tournament_result = Die Nummer einer Partie, deren Ergebnis eingetragen wird
about_admin_organisers = Wer Turniere ausschreiben darf
about_post_for_all = Für alle im Kanal posten
about_watch = Die hier laufenden Partien auflisten
choice_round_robin = Rundenturnier
choice_swiss = Schweizer System
choice_knockout = K.-o.-System
choice_trf = TRF: für Auslosungsprogramme
choice_all_games = PDN: alle Partien
choice_csv = CSV: die Tabelle, für eine Tabellenkalkulation
choice_anyone = alle
choice_managers = nur Admins

## Buttons

button_new_tournament = ＋ Neues Turnier
button_create_tournament = Ausschreiben
button_rounds = Runden
button_rounds_by_players = Nach der Teilnehmerzahl
button_start_on_command = Von Hand starten
button_start_in_minutes = Start in { $count } Minuten
button_start_in_hours =
    Start in { $count ->
         [one] einer Stunde
        *[other] { $count } Stunden
    }
button_start_in_days =
    Start in { $count ->
         [one] einem Tag
        *[other] { $count } Tagen
    }
button_tournament_join = Mitspielen
button_tournament_leave = Aussteigen
button_tournament_withdraw = Zurücktreten
button_tournament_start = Starten
button_bye =
    { $is_wanted ->
         [yes] Runde { $round } aussetzen
        *[no] Runde { $round } doch spielen
    }
button_standings = Tabelle
button_cross_table = Kreuztabelle als Text
button_tie_breaks = Feinwertung
button_pairings = Partien
button_players = Teilnehmende
button_export = Export
button_log = Eingriffe der Turnierleitung
button_post_for_all = Für alle posten
button_manage = ⚙ Leiten
button_remove_a_player = Jemanden entfernen
button_remove = Aus dem Turnier entfernen
button_set_a_result = Ergebnis eintragen
button_extend_round = Runde verlängern
button_force_round = Runde beenden
button_next_season = Nächste Saison
button_move_here = Hierher verlegen
button_cancel_tournament = Turnier absagen
button_do_it = Ja, ausführen

## Terms

tournament_unnamed = Turnier { $number }
tournament_name =
    { $season ->
         [1] { $name }
        *[other] { $name }, Saison { $season }
    }
tournament_round_robin =
    { $is_double ->
         [yes] Doppelrundenturnier
        *[no] Rundenturnier
    }{ $is_all_at_once ->
         [yes] , alle Partien zugleich
        *[no] {""}
    }
tournament_swiss =
    { $rounds ->
         [0] Schweizer System
         [one] Schweizer System, 1 Runde
        *[other] Schweizer System, { $rounds } Runden
    }
tournament_knockout = K.-o.-System
tournament_rated =
    { $rated ->
         [yes] gewertet
        *[no] ungewertet
    }
tournament_threads =
    { $threads ->
         [yes] ein Thread je Partie
        *[no] keine Threads
    }
tournament_time_off =
    { $allowed ->
         [yes] Urlaub erlaubt
        *[no] kein Urlaub
    }
tournament_round_robin_ties = Feinwertung: direkter Vergleich, Sonneborn-Berger (SB), Siege.
tournament_swiss_ties = Feinwertung: Buchholz mit einem (BH) und mit zwei Streichergebnissen, Sonneborn-Berger, Siege.
tournament_knockout_ties = Ein Match hat zwei Partien mit getauschten Farben. Bei Gleichstand entscheidet eine dritte: Wer höher gesetzt ist, hat Schwarz und braucht nur ein Remis.

## The card

tournament_organiser = Turnierleitung: { $player }
tournament_starts_at = **Die Anmeldung läuft.** Beginn: { $when }.
tournament_starts_on_command = **Die Anmeldung läuft**, bis die Turnierleitung startet.
tournament_progress = **{ $round }**: { $done } von { $games } entschieden.
tournament_round = Runde { $round } von { $rounds }
tournament_all_rounds = Alle Runden
tournament_knockout_round =
    { $players ->
         [2] Finale
         [4] Halbfinale
         [8] Viertelfinale
         [16] Achtelfinale
        *[other] Runde der { $players }
    }
tournament_won_by =
    { $count ->
         [0] Das Turnier ist vorbei, und niemand hat es gewonnen.
         [one] 🥇 **{ $names } gewinnt das Turnier!**
        *[other] 🥇 **{ $names } teilen sich den ersten Platz!**
    }
tournament_was_cancelled = Das Turnier wurde abgesagt.
tournament_cut_short = Runde { $rounds } ist die letzte, weil sich keine weitere regelgerecht auslosen lässt.
tournament_players =
    { $count ->
         [0] Noch ist niemand dabei; es gibt { $most } Plätze.
        *[other] Dabei ({ $count }{ $takes_entries ->
             [yes] /{ $most }
            *[no] {""}
        }): { $names }
    }
tournament_more_players = und { $count } weitere
tournament_entrant =
    { $player }{ $has_left ->
         [yes] {" "}(ausgeschieden)
        *[no] {""}
    }
tournament_earlier_acts = • … ({ $count } davor, unter „Mehr“)
tournament_log_started = { $by } hat das Turnier gestartet.
tournament_log_removed = { $by } hat { $player } entfernt.
tournament_log_result = { $by } hat in Runde { $round } ein Ergebnis eingetragen: { $game }.
tournament_log_extended = { $by } hat Runde { $round } verlängert.
tournament_log_forced = { $by } hat Runde { $round } vorzeitig beendet.
tournament_log_cancelled = { $by } hat das Turnier abgesagt.
tournament_log_next_season = { $by } hat die nächste Saison ausgeschrieben.
tournament_log_moved = { $by } hat das Turnier in einen anderen Kanal verlegt.

## Announcements and standings

tournament_round_begins = { $round }: Die Partien beginnen.
tournament_left_over =
    { $player } { $scores ->
         [yes] hat das Freilos und bekommt { $points ->
             [one] einen Punkt
            *[other] { $points } Punkte
        }.
        *[no] ist in dieser Runde spielfrei.
    }
tournament_not_started = Es konnte nicht beginnen, denn dafür braucht es zwei. Die Anmeldung bleibt offen, und die Turnierleitung kann es später starten.
tournament_standings = Tabelle
tournament_standings_in = Stand · { $round }
tournament_standings_after = { $round } ist vorbei
tournament_final_standings = Endstand
tournament_points_in_short = Pkt.
tournament_player_number = Nr. { $number }
tournament_bracket_bye = { $player } hat ein Freilos
alt_standings =
    { $is_bracket ->
         [yes] Der Turnierbaum
        *[no] Die Kreuztabelle
    } von { $name }. Die Nachricht nennt den Stand.

## Tie-breaks

tournament_pick_a_player = Dabei: { $count }. Wähle jemanden, um mehr zu sehen.
tournament_rank = **{ $player }** · Platz { $rank } · Punkte: **{ $points }**
tournament_absent = gefehlt
tournament_bye = spielfrei
tournament_round_value =
    { $round } { $against } · { $score } · Wert { $value }{ $cut ->
         [1] {" "}(erstes Streichergebnis)
         [2] {" "}(zweites Streichergebnis)
        *[other] {""}
    }
tournament_swiss_figures =
    Eine Partie ist die Punkte des Gegners wert; dessen Runden nach einem Rücktritt zählen als Remis. Eine Runde ohne Partie ist die eigenen Punkte wert, höchstens aber die des Gegners oder so viele, wie ein Remis in jeder Runde brächte.
    Buchholz ist die Summe; gestrichen werden erst versäumte Runden, dann die niedrigsten. Ohne eine: **{ $first }**, ohne zwei: **{ $second }**
    Sonneborn-Berger, der Wert jeder Runde mal ihr Ergebnis: **{ $sonneborn_berger }**
    Siege: **{ $wins }**
tournament_direct_encounter =
    Direkter Vergleich mit { $count ->
         [one] der punktgleichen Person
        *[other] den { $count } Punktgleichen
    }: **{ $scores }**
tournament_sonneborn_berger = Sonneborn-Berger, das Ergebnis gegen jeden Gegner mal dessen Punkte: **{ $sum }**
tournament_wins = Siege: **{ $wins }**

## Finding and creating

tournament_list =
    { $count ->
         [0] Hier gibt es noch kein Turnier.
        *[other] **Turniere**
    }
tournament_open_for_entry = Anmeldung läuft
tournament_finished = beendet
tournament_cancelled = abgesagt
no_tournament_here = Hier gibt es kein Turnier. Mit `/tournament` kannst du eines ausschreiben.
no_such_tournament = Dieses Turnier gibt es hier nicht. `/tournament` zeigt, welche du von diesem Kanal aus öffnen kannst.
no_such_tournament_game = Das ist nicht die Nummer einer Turnierpartie.
which_tournament = Welches Turnier meinst du?
tournament_draft = **Ein neues Turnier.** Tippe an, was du ändern willst. Einen Namen bekommt es nur mit `/tournament create name:…`.
tournament_created = Die Anmeldung läuft. Die Ausschreibung folgt in diesem Kanal.
tournament_needs_server = Ein Turnier braucht eine Gruppe oder einen gemeinsamen Kanal. Schreib es dort aus.
tournament_only_managers_organise = Hier schreiben nur Admins Turniere aus.
tournament_at_once_needs_days = Mit Uhr kann niemand alle Partien zugleich spielen. Wähle Tage pro Zug, oder spielt Runde für Runde.
tournament_only_for_round_robin = `double` und `all_at_once` gelten nur für ein Rundenturnier. Lass sie weg oder ändere das `format`.
tournament_invalid_terms = Ein Turnier braucht eine Uhr oder 1 bis 14 Tage je Zug, und ein Schweizer System hat 1 bis 15 Runden.
tournament_name_too_long = Der Name eines Turniers hat höchstens { $most } Zeichen.
tournament_start_unreadable = Diesen Beginn kann ich nicht lesen. Schreib eine Wartezeit wie `30m`, `2h` oder `3d`, oder eine Zeit wie `19:00`, `morgen 19 Uhr` oder `20.3.2027 19:00`.
tournament_start_is_past = Dieser Beginn ist schon vorbei: { $when }.
tournament_start_too_far = Ein Turnier muss binnen eines Jahres beginnen.
limit_tournaments = Du leitest hier { $most } offene Turniere, mehr geht nicht. Bring erst eines zu Ende oder sag es ab.
limit_tournaments_on_server = Hier gibt es { $most } offene Turniere, mehr geht nicht. Erst muss eines enden oder abgesagt werden.

## Taking part

tournament_you_joined =
    { $round ->
         [1] Du bist dabei. Ich sage dir, wenn deine Partie beginnt.
        *[other] Du bist ab Runde { $round } dabei. Ich sage dir, wenn deine Partie beginnt.
    }
tournament_you_left = Du hast das Turnier verlassen.
tournament_already_in = Du bist in diesem Turnier schon dabei.
tournament_not_in = Du spielst in diesem Turnier nicht mit.
tournament_no_such_player = Diese Person ist in diesem Turnier nicht dabei.
tournament_entry_is_closed = Die Anmeldung zu diesem Turnier ist geschlossen.
tournament_is_full = Dieses Turnier ist voll: Es hat { $most } Plätze.
tournament_no_way_back = Du wurdest aus diesem Turnier genommen und kannst nicht wieder einsteigen.
tournament_is_over = Dieses Turnier ist vorbei.
tournament_has_not_begun = Es hat nicht begonnen, also gibt es keine Ergebnisse.
tournament_moved_on = Das passt nicht mehr zum Turnier, darum wurde nichts geändert. `/tournament` zeigt den Stand.
confirm_withdraw =
    Zurücktreten? Du verlierst deine laufenden Partien, und deine bisherigen Ergebnisse bleiben. { $may_return ->
         [yes] Solange eine Runde aussteht, kannst du wieder einsteigen.
        *[no] Zurück kannst du dann nicht mehr.
    }
tournament_bye_noted =
    Du setzt Runde { $round } aus und bekommst dafür { $scores ->
         [yes] { $is_half ->
             [yes] einen halben Punkt
            *[no] einen Punkt
        }
        *[no] keinen Punkt
    }, außer sie lässt sich ohne dich nicht auslosen.
tournament_bye_dropped = Du spielst in Runde { $round } mit.

## Organising

tournament_manage = Was möchtest du tun? Es steht danach in der Ausschreibung.
tournament_only_organiser = Das können nur die Turnierleitung und die Admins.
tournament_too_few_players = Für ein Turnier müssen mindestens zwei dabei sein.
tournament_has_started = Dieses Turnier hat schon begonnen.
tournament_round_is_closed = Im K.-o.-System lässt sich ein früheres Ergebnis nur ändern, bis eine Partie der nächsten Runde begonnen hat.
tournament_met_again = Die beiden haben in einer anderen Runde eine Partie, und das Schweizer System erlaubt nur eine. Diese kann nur kampflos gewertet werden.
tournament_game_needs_result = Partie { $game } gehört zu einem Turnier, das für sie ein Ergebnis braucht. Um sie zu beenden, gib ihre Nummer bei `/tournament manage result:…` an und wähle das Ergebnis.
tournament_channel_is_closed = Ich kann im Kanal deines Turniers nicht schreiben, deshalb bekommst du das hier. Verlegen kannst du das Turnier mit `/tournament manage` in einem anderen Kanal.
tournament_keeps_voided_result = In der Tabelle eines Turniers bleibt ein Ergebnis stehen, bis du mit `/tournament manage result:…` ein anderes einträgst.
tournament_done = Erledigt.
tournament_which_result = Wähle das Ergebnis. Die zweite Reihe ist kampflos: `+` gewinnt ohne Partie. Eine laufende Partie endet, und keine Wertung ändert sich.
confirm_start_tournament = Jetzt starten, mit { $count } Teilnehmenden?
confirm_remove_player = { $player } entfernen? Laufende Partien gehen verloren, und es gibt weder einen Titel noch einen Wiedereinstieg.
confirm_extend_round =
    Soll, wer in einer laufenden Partie am Zug ist, { $days ->
         [one] einen Tag
        *[other] { $days } Tage
    } mehr bekommen?
confirm_force_round =
    Die Runde jetzt beenden? Haben beide gezogen, endet die Partie remis. Sonst verliert kampflos, wer am Zug ist, und beide, wenn sich auch die andere Seite nicht gemeldet hat.{ $is_knockout ->
         [yes] {" "}Weiter kommt, wer dann im Match führt, sonst wer höher gesetzt ist.
        *[no] {""}
    }
confirm_force_all = Alle Partien laufen zugleich, also **endet damit das ganze Turnier**. Haben beide gezogen, ist die Partie remis. Sonst verliert kampflos, wer am Zug ist, und beide, wenn sich auch die andere Seite nicht gemeldet hat. Jetzt beenden?
confirm_cancel_tournament = Das Turnier absagen? Seine laufenden Partien enden ohne Ergebnis, und niemand gewinnt es.
confirm_next_season = Saison { $season } in diesem Kanal ausschreiben, zu denselben Bedingungen?
confirm_move_here = Das Turnier in diesen Kanal verlegen? Die Ausschreibung und neue Partien stehen dann hier.
tournament_which_export = TRF ist für Auslosungsprogramme, PDN enthält alle Partien und CSV die Tabelle.
tournament_export_unfinished = Was noch gespielt wird, fehlt darin.
tournament_has_no_games = In diesem Turnier wurde noch keine Partie gespielt.

## Elsewhere

tournament_match_game =
    { $game ->
         [3] Entscheidungspartie, bei Remis kommt Schwarz weiter
        *[other] Partie { $game } von 2
    }
tournament_deadline_is_final = wer die Frist versäumt, verliert
end_forfeited = 🏆 **{ $winner } gewinnt kampflos**: { $loser } ist nicht angetreten.
end_both_forfeited = **Beide verlieren**: Niemand ist zur Partie angetreten.
check_in_wanted = { $player }, tippe auf **Ich bin da**. Bleibt der erste Zug aus, gewinnt nur, wer da ist.
button_check_in = Ich bin da
checked_in =
    Du bist angemeldet. { $is_mover ->
         [yes] Du bist am Zug.
        *[no] { $opponent } ist am Zug.
    }
tournament_left_over_absent =
    { $player } hat das Freilos. { $is_last ->
         [yes] Punkte gibt es nach der versäumten Partie nicht.
        *[no] Punkte gibt es nur, wenn die nächste Partie gespielt wird.
    }
end_withdrew = 🏆 **{ $winner } gewinnt**: { $loser } ist nicht mehr im Turnier.
end_adjudicated = Die Turnierleitung hat diese Partie beendet. Keine Wertung ändert sich.
end_awarded = 🏆 **{ $winner } gewinnt** durch Entscheid der Turnierleitung. Keine Wertung ändert sich.
no_hints_in_tournament = In einer Turnierpartie gibt es keine Tipps. Danach hilft dir `/review`.
no_takebacks_in_tournament = In einer Turnierpartie wird kein Zug zurückgenommen.
no_abort_in_tournament = Eine Turnierpartie lässt sich nicht abbrechen.
position_from_tournament_game = Diese Stellung ist deiner Turnierpartie { $game } zu ähnlich. Die Engine hält sich heraus, bis es dort weitergegangen ist.
profile_titles = 🥇 Turniersiege ({ $count }): { $names }
watch_heading =
    { $count ->
         [0] Hier läuft keine Partie. Starte eine mit `/play`.
        *[other] **Laufende Partien**: { $count }
    }
watch_move = Zug { $number }
watch_needs_server = Das listet die Partien einer Gruppe oder eines Servers auf, also nutze es dort. Deine eigenen zeigt `/games`.
