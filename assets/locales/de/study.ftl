about_analyse = Eine Stellung oder Partie privat mit der Engine analysieren
about_analyse_position = Eine Stellung als FEN, etwa W:Wa2,Kb3:Ba7
about_analyse_moves = Eine Zugliste wie e3-e4 a6-a5 oder eine Partie in PDN
about_analyse_file = Eine PDN-Datei mit einer oder vielen Partien
about_analyse_game = Eine deiner Partien
about_analyse_rules = Das Regelwerk, falls die Partie keines nennt
about_games_finished = Deine beendeten Partien zeigen, die neueste zuerst
about_games_player = Wessen beendete Partien du sehen willst
about_export_all = Alle deine beendeten Partien als eine PDN-Datei

## The analysis board

analysis_heading = 🔎 **Analyse**
analysis_players = { $white } gegen { $black }
analysis_in_variation = Eine Variante, ab Zug { $number } der Partie.
analysis_to_move = { $colour ->
         [white] Weiß
        *[black] Schwarz
    } ist am Zug.
analysis_won = **{ $colour ->
         [white] Weiß
        *[black] Schwarz
    } hat gewonnen.**
analysis_drawn = **Die Partie ist remis.**
analysis_thinking = Ich rechne …
analysis_verdict = { $verdict } (Tiefe { $depth }; + ist gut für Weiß)
analysis_level = Die Partie steht etwa gleich
analysis_ahead = { $colour ->
         [white] Weiß
        *[black] Schwarz
    } steht { $clearly ->
         [yes] klar besser
        *[no] besser
    }
analysis_wins_in = **Exakt:** { $colour ->
         [white] Weiß
        *[black] Schwarz
    } gewinnt in { $moves ->
         [one] einem Zug
        *[other] { $moves } Zügen
    }
analysis_exact_win = **Exakt:** { $colour ->
         [white] Weiß
        *[black] Schwarz
    } gewinnt
analysis_exact_draw = **Exakt:** Remis
analysis_versus = Du spielst mit { $colour ->
         [white] Weiß
        *[black] Schwarz
    } gegen { $is_level ->
         [yes] Stufe
        *[no] Stärke
    } { $number } weiter. Das Ergebnis zählt nicht.
analysis_is_a_hint = Das zählt in Partie { $game } als Tipp.
analysis_pick_level = Spiel von hier mit { $colour ->
         [white] Weiß
        *[black] Schwarz
    } weiter. Gegen welche Stufe?
analysis_pick_move = Welchen Zug möchtest du sehen?
analysis_exported = Die Stellung ist { $fen }, und die Datei enthält die Züge mit allen Varianten und Kommentaren.
analysis_offer = { $moves ->
         [0] Das ist eine Stellung. Soll ich sie analysieren?
         [one] Das ist eine Partie mit einem Zug. Soll ich sie analysieren?
        *[other] Das ist eine Partie mit { $moves } Zügen. Soll ich sie analysieren?
    }
analysis_where_to_play = Das passt zu deinem Analysebrett und zu einer Partie. Wo möchtest du den Zug spielen?
analysis_one_source = Gib nur eines davon an: `game`, `file` oder `position` und `moves`.
analysis_is_gone = Dieses Analysebrett gehört jemand anderem oder ist nicht mehr unter deinen letzten { $most }. `/analyse` öffnet ein neues.
analysis_paste_is_gone = Das Eingefügte ist nicht mehr gespeichert. Füge es noch einmal ein oder gib es bei `/analyse` an.
analysis_game_is_running = Aus einer Partie zwischen Menschen hält sich die Engine heraus, bis sie vorbei ist.
analysis_line_is_full = Länger kann diese Variante nicht werden. Exportiere die Stellung und mach mit `/analyse` von dort weiter.
analysis_no_move_left = Hier gibt es keinen Zug mehr. Geh zurück, um einen anderen zu probieren.

analysis_button_analyse = 🔎 Analysieren
analysis_button_engine = 🔎 Engine
analysis_button_engine_off = Engine aus
analysis_button_deeper = Länger rechnen
analysis_button_jump = Gehe zu Zug …
analysis_button_moves = Züge { $from }–{ $to }
analysis_button_main_line = ↩ Partie
analysis_button_play_on = Gegen die KI weiterspielen
analysis_button_level = Stufe { $level }
analysis_button_ai_move = KI ziehen lassen
analysis_button_export = Exportieren
analysis_button_here = Auf dem Analysebrett

terminal_mark_candidate = `( 1` das Ziel des ersten nummerierten Zuges, ebenso für die weiteren
terminal_mark_gauge = `w[##--]b` wer besser steht: je mehr `#`, desto besser für Weiß

## Files and pasted games

file_too_large = { $name } ist größer als { $most } KiB. Schick nur die Partien, die du sehen möchtest.
file_not_fetched = Ich konnte { $name } nicht lesen. Prüfe, ob die Datei da ist und sich öffnen lässt, und versuch es noch einmal.
file_too_many = Ich habe { $name } nicht gelesen, weil gerade zu viele Dateien auf einmal kommen. Sende die Datei gleich noch einmal.
file_too_many_games = Das sind mehr als { $most } Partien. Schick nur die, die du sehen möchtest.
file_game_too_long = Partie { $game } hat mehr als { $most } Halbzüge.
file_more_faults = { $count ->
         [one] Eine weitere Partie ist auch nicht lesbar.
        *[other] { $count } weitere Partien sind auch nicht lesbar.
    }
file_which_game = **Welche dieser { $count } Partien?**
file_is_gone = Ich behalte nur deine letzte Datei. Schick diese mit `/analyse` noch einmal.
pdn_not_text = Diese Datei ist kein Text. Speichere die Partie als reinen Text in PDN.
pdn_no_game = Darin finde ich keine Partie. Eine Zugliste sieht so aus: `1. e3-e4 a6-a5`.
pdn_bad_move = Partie { $game }, Zug { $number } von { $mover ->
         [white] Weiß
        *[black] Schwarz
    }, „{ $written }“: { $cause }
pdn_bad_line = Partie { $game }, Zeile { $line }: { $cause }
pdn_ambiguous = Das kann { $count } verschiedene Züge meinen. Schreib jedes Feld auf, auf dem die Figur landet.
pdn_game_over = Nach den Regeln war die Partie schon vorbei.
pdn_game_type = Der Spieltyp „{ $value }“ ist nicht Türkische Dame; die hat die Nummer 30.
pdn_bad_value = Das Tag { $name } kann nicht „{ $value }“ sein.
pdn_two_results = In den Tags steht das Ergebnis { $tag }, nach den Zügen aber { $end }.
pdn_tag_twice = Es gibt zwei verschiedene Tags { $name }.
pdn_no_tag = „{ $written }“ ist kein Tag wie `[White "Name"]`.
pdn_tag_among_moves = Eckige Klammern sind für die Tags vor den Zügen da.
pdn_unclosed = Diese Klammer { $bracket } wird nie geschlossen.
pdn_unopened = Diese Klammer { $bracket } schließt nichts.
pdn_too_deep = Die Varianten sind mehr als { $most } Ebenen tief verschachtelt.
pdn_too_long = Die Partie hat mehr als { $most } Halbzüge.
pdn_too_many_tags = Die Partie hat mehr als { $most } Tags.

## The archive

archive_heading = **Deine beendeten Partien.** Wähle eine, um sie zu analysieren.
archive_heading_of = **Die beendeten Partien von { $player } hier.** Wähle eine, um sie zu analysieren.
archive_line = { $game } · { $date } · { $colour ->
         [white] ⚪
        *[black] ⚫
    } gegen { $opponent } · { $result ->
         [won] **gewonnen**
         [lost] verloren
         [drawn] remis
        *[none] ohne Ergebnis
    }
archive_length = { $moves ->
         [one] 1 Zug
        *[other] { $moves } Züge
    }
archive_empty = Du hast noch keine Partie beendet. Starte eine mit `/play`.
archive_empty_of = { $player } hat keine Partie beendet, die du von hier aus sehen kannst.
archive_only_on_servers = Die Partien anderer siehst du nur dort, wo sie gespielt wurden.
archive_button = Beendete Partien
archive_button_newest = ⏮ Neueste
archive_button_newer = ◀ Neuere
archive_button_older = Ältere ▶
archive_button_oldest = Älteste ⏭
archive_button_export = Alle exportieren
export_all = { $count ->
         [one] Eine Partie
        *[other] { $count } Partien, die neueste zuerst
    }.{ $is_cut ->
         [yes] {" "}Die älteren passen hier nicht in eine Datei.
        *[no] {""}
    }
export_all_is_pdn = Alle Partien auf einmal gibt es nur als PDN.

## Progress

profile_graph = { $live ->
         [yes] Wertung mit Uhr
        *[no] Wertung
    }, { $games ->
         [one] eine Partie
        *[other] letzte { $games } Partien
    }
profile_alt_graph = Eine Kurve. { $label }: von { $from } auf { $to }.
profile_puzzles = 🧩 Aufgabenwertung: **{ $rating }** · Tagesserie: { $days ->
         [0] keine
         [one] 🔥 ein Tag
        *[other] 🔥 { $days } Tage
    }
profile_no_puzzles = 🧩 Noch keine Aufgabe: `/puzzle` bringt dir eine.
profile_course = 📖 Lektionen: { $bar } { $passed } von { $count }
