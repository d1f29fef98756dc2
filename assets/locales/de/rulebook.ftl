## Der Befehl und seine Knöpfe

about_rules = Die Regeln, jede auf einer kurzen Seite mit Diagramm
about_rules_topic = Die Regel, die du nachlesen möchtest
rulebook_heading = 📖 **{ $title }** ({ $number }/{ $count })
rulebook_not_found = Dazu habe ich keine Seite. Wähle unten eine aus der Liste.
rulebook_menu = Zu einer anderen Seite
rulebook_button_open = Regel: { $title }
rulebook_button_compare = Vergleichen: { $name }
rulebook_button_quiz = Frag mich ab
rule_set_name = { $rules ->
        [federation] Verbandsregeln
       *[plyyard] Standardregeln
    }
rulebook_rule_sets_note = ℹ️ Die Standardregeln weichen in drei kleinen Punkten von den Verbandsregeln ab, denen des türkischen Dameverbands.

## Die Seiten. Sie nennen die Felder ihrer Diagramme.

rulebook_board_title = Brett und Zugfolge
rulebook_board = Das türkische Damespiel nutzt **alle 64 Felder**, helle wie dunkle. Jede Seite hat 16 Steine auf ihrer zweiten und dritten Reihe.
    Weiß beginnt, danach wird abwechselnd gezogen. Du bewegst dabei eine eigene Figur, also einen Stein oder eine Dame: entweder mit einem einfachen Zug oder mit einem Schlagzug. Aussetzen darfst du nicht.
rulebook_notation_title = Züge schreiben
rulebook_notation = Ein Feld heißt nach dem Buchstaben seiner Linie und der Zahl seiner Reihe. Ein Zug **beginnt mit dem Feld deiner Figur**.
    Ein einfacher Zug ist `b3-b4`. Ein Schlagzug nennt die Felder, auf denen du landest, hier `f3xf5xd5`. Start und Ziel genügen, wenn nur ein Schlagzug dazu passt.
    Schreibe nur ein Feld, um zu sehen, wohin die Figur darauf ziehen kann.
rulebook_men_title = So zieht ein Stein
rulebook_men = Ein Stein zieht **ein Feld nach vorn, links oder rechts** auf ein freies Feld. Der Stein auf d4 kann nach d5, c4 oder e4.
    Rückwärts geht er nie, auch nicht zum Schlagen.
rulebook_captures_title = So schlägt ein Stein
rulebook_captures = Ein Stein **springt über eine gegnerische Figur vor oder neben sich** auf das freie Feld direkt dahinter. Die übersprungene Figur kommt vom Brett.
    Hier kann d4 den Stein auf c4, d5 oder e4 schlagen, aber nicht den auf d3, denn der steht hinter ihm.
rulebook_diagonals_title = Nie diagonal
rulebook_diagonals = Anders als im deutschen oder internationalen Damespiel **läuft alles über Reihen und Linien**. Weder ein Stein noch eine Dame zieht oder schlägt je diagonal.
    Der Stein auf d4 kann also nicht über e5 nach f6 springen. Die beiden bedrohen einander überhaupt nicht.
rulebook_blocked_title = Was den Weg versperrt
rulebook_blocked = Eine Figur **landet nur auf einem freien Feld**, und ein Sprung führt über genau eine gegnerische Figur.
    b3 kann also nicht über den eigenen Stein auf b4 springen, und f3 kann f4 nicht schlagen, weil f5 direkt dahinter steht. Zwei Figuren hintereinander decken sich in dieser Richtung.
rulebook_compulsory_title = Schlagzwang
rulebook_compulsory = Kann eine deiner Figuren schlagen, **musst du schlagen**, auch wenn es dir schadet.
    Hier darf Weiß nicht `b3-b4` ziehen. Erlaubt ist nur `f4xf6`.
rulebook_chains_title = Weiterschlagen
rulebook_chains = Nach einem Sprung **springt dieselbe Figur weiter, solange sie kann**, auch um die Ecke. Gibt es nichts mehr zu schlagen, endet der Zug. Hier ist `c2xc4xe4xe6` ein einziger Zug.
    Jede geschlagene Figur kommt sofort vom Brett, ihr Feld ist also für den Rest des Zuges frei.
rulebook_majority_title = Die meisten Figuren schlagen
rulebook_majority = Von all deinen Schlagzügen musst du **einen wählen, der die meisten Figuren schlägt**. Eine Dame zählt dabei wie ein Stein. Bei Gleichstand hast du die Wahl.
    Hier schlägt `g3xg5xe5` zwei Steine, also darf Weiß nicht mit `b3xb5` die Dame nehmen.
rulebook_crowning_title = Zur Dame werden
rulebook_crowning = Ein Stein, der die letzte Reihe erreicht, **wird zur Dame**. Nach einem einfachen Schritt ist der Zug damit zu Ende.
    { $rules ->
        [federation] Nach den Verbandsregeln **bleibt er bis zum Ende des Zuges ein Stein**, wenn er schlagend dort ankommt. Weiter geht es nur über eine Figur direkt neben ihm. Hier endet der Zug mit `c6xc8`, und f8 ist außer Reichweite.
       *[plyyard] Nach den Standardregeln **ist er sofort Dame und schlägt als Dame weiter**, wenn er schlagend dort ankommt. Hier muss er auch f8 nehmen, etwa mit `c6xc8xg8`.
    }
rulebook_kings_title = So zieht eine Dame
rulebook_kings = Eine Dame zieht **beliebig weit auf ihrer Reihe oder Linie**, auch rückwärts, wie ein Turm im Schach. Eine andere Figur hält sie auf, hier der Stein auf g4.
    Diagonal zieht sie nie.
rulebook_king_captures_title = So schlägt eine Dame
rulebook_king_captures = Eine Dame schlägt eine einzelne gegnerische Figur auf ihrer Reihe oder Linie **aus jeder Entfernung** und **landet auf einem beliebigen freien Feld dahinter**, bis zur nächsten Figur. Hier nimmt sie d4 und landet auf e4, f4 oder g4.
    Kann sie von einem dieser Felder weiterschlagen, muss sie dort landen und es tun.
rulebook_turning_title = Kein Kehrtmachen
rulebook_turning = Zwischen zwei Sprüngen darf eine Dame geradeaus weiter oder abbiegen, aber sie **darf nicht kehrtmachen**.
    Hier kann sie nicht erst b4 und auf dem Rückweg f4 schlagen. Sie nimmt d6 und biegt zu f7 ab, etwa mit `d4xd7xg7`.
rulebook_winning_title = Gewinnen
rulebook_winning = Du gewinnst, wenn die Gegenseite **keine Figur mehr hat oder nicht ziehen kann**, obwohl sie am Zug ist. Das geht jedem Remis vor.
    Hier ist Schwarz am Zug und hat verloren: Der Stein auf h4 kann weder ziehen noch springen.
rulebook_draws_title = Remis
rulebook_draws = Eine Partie endet remis, wenn sich beide darauf einigen, oder nach **{ $quiet_limit } Halbzügen ohne Schlag oder neue Dame**. Ein Halbzug ist der Zug einer Seite.
    { $rules ->
        [federation] Nach den Verbandsregeln ist sie auch remis, sobald wie hier **jede Seite nur noch eine Figur hat** oder **eine Stellung zum dritten Mal entsteht**.
       *[plyyard] Nach den Standardregeln gibt es kein anderes Remis. **Es wird weitergespielt**, auch wenn wie hier jede Seite nur eine Figur hat oder sich eine Stellung wiederholt.
    }
rulebook_rule_sets_title = Die zwei Regelwerke
rulebook_rule_sets = Die Standardregeln folgen der Spielanleitung von Ply Yard. Bei `/play` kannst du auch die Verbandsregeln wählen, die des türkischen Dameverbands (TÜDAF). Sie unterscheiden sich in drei Punkten.
    • **Schlagend auf die letzte Reihe.** Standard: Der Stein schlägt als Dame weiter. Verband: Er schlägt als Stein weiter und wird danach Dame.
    • **Je eine Figur.** Standard: Es geht weiter. Verband: Remis.
    • **Dieselbe Stellung zum dritten Mal.** Standard: Es geht weiter. Verband: Remis.
    { $rules ->
        [federation] Das Diagramm folgt den **Verbandsregeln**: `b6xb8` schlägt eine Figur. Nach den Standardregeln schlüge die neue Dame vier.
       *[plyyard] Das Diagramm folgt den **Standardregeln**: `b6xb8xg8xg4xc4` schlägt vier Figuren. Nach den Verbandsregeln wäre auf b8 Schluss.
    }
