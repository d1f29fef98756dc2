## The endgame trainer

about_endgames = Lerne die entscheidenden Endspiele gegen perfekte Verteidigung
endgame_title = Endspiele
endgame_welcome = **Die Endspiele, die Partien entscheiden** · { $rules }
    Lies die Idee eines Endspiels und spiele es dann mit Weiß gegen perfekte Verteidigung. Jedes hat drei Stufen: Eine Stellung ohne Tipp und ohne Fehler bringt den Stern der Stufe.
endgame_course_finished = 🎓 **Du hast alle Sterne dieses Kurses.** Die Stellungen gehen nie aus.
endgame_entry = • { $title } · { $standing }
endgame_standing =
    { $stars } { $wins ->
         [yes] gewinnen
        *[no] remis halten
    }
endgame_heading = **{ $title }** · { $detail }
endgame_level = Stufe { $level } { $stars } · { $rules }
endgame_menu = Wähle ein Endspiel
endgame_profile = Sterne in den Endspielen: { $stars }
endgame_solving = ⏳ Dieses Endspiel wird berechnet…
endgame_moved_on = Das galt einer früheren Stellung.
endgame_no_move_wanted = Dort wartet kein Endspiel auf einen Zug. Mit `/endgames` geht es weiter, mit `/board` zurück zur Partie.
endgame_where_to_play = Das passt zu deiner Endspielübung und zu einer Partie. Wo möchtest du den Zug spielen?
endgame_button_here = In der Übung
endgame_button_begin = Lernen: { $title }
endgame_button_practise = Üben
endgame_button_idea = Die Idee
endgame_button_deal = Neue Stellung
endgame_button_next = Nächstes Endspiel
endgame_button_all = Alle Endspiele

## A position

endgame_to_win =
    {"**"}Weiß zieht und gewinnt.** Der schnellste Weg braucht { $moves ->
         [one] einen Zug
        *[other] { $moves } Züge
    }.
endgame_to_hold =
    {"**"}Weiß zieht und hält remis**, noch { $moves ->
         [one] einen Zug
        *[other] { $moves } Züge
    } lang. Wenn du schlägst oder eine Dame holst, ist es früher geschafft.
endgame_won = 🏆 **Du hast gewonnen.**
endgame_held = 🛡️ **Du hast das Remis gehalten.**
endgame_drawn = **Remis:** Jeder Weg zum Sieg wiederholt jetzt eine Stellung zum dritten Mal.
endgame_star = Das bringt einen Stern. Die nächste Stellung ist schwerer.
endgame_no_star = Für den Stern brauchst du eine Stellung ohne Tipp und ohne Fehler.
endgame_mastered = Du hast alle drei Sterne dieses Endspiels.
endgame_sound = ✅ { $route }.
endgame_quicker =
    { $best } war { $moves ->
         [one] einen Zug
        *[other] { $moves } Züge
    } schneller.
endgame_draws = ❌ { $route } vergibt den Sieg.
endgame_loses = ❌ { $route } verliert.
endgame_repeats = ❌ { $route } erlaubt ein Remis durch Wiederholung.
endgame_too_slow = ❌ Nach { $route } würde der Sieg insgesamt mehr als { $most } Züge dauern.
endgame_punished = Schwarz würde { $reply } antworten.
endgame_right_move = Richtig ist { $right }. Versuch es noch einmal.

## The endings

endgame_net_title = Zwei Damen fangen einen Stein
endgame_net_idea = Eine Dame allein fängt nie einen Stein, zwei aber schon. **Stell eine Dame auf die Reihe vor dem Stein**, damit er nicht vorrücken kann. **Greif ihn dann mit der anderen auf seiner Reihe an.** Hier bewacht a4 die vierte Reihe, und nach `h8-h5` verliert jeder Schritt den Stein.
    Arbeite vom Rand aus, wo der Stein deine Damen nicht überspringen kann. Steht er selbst am Rand, greif ihn auf seiner Linie an.
endgame_two_kings_title = Zwei Damen gegen eine
endgame_two_kings_idea = Zwei Damen besiegen eine, indem sie eine opfern. **Stell eine Dame in die Ecke und biete die andere ein Feld vor diesem Rand an**, in einer Flucht mit der schwarzen Dame. Hier erzwingt `h2-d2` den Schlag `d6xd1`, und deine Eckdame schlägt zurück: `a1xe1`.
    Versteckt sich Schwarz in einer Ecke, **besetze die beiden Nachbarecken**. Wohin die Dame dann auch zieht, du schlägst sie.
endgame_escort_title = Dame und Stein gegen Dame
endgame_escort_idea = Bring den Stein durch, und du hast zwei Damen gegen eine. Gefährlich ist eine schwarze Dame, die den Stein in jedem Zug angreift. **Bring deshalb zuerst deine Dame in eine Ecke der letzten Reihe.** Dort steht sie sicher und kann auf die Linie des Steins ziehen, um zurückzuschlagen. Hier gewinnt `h5-h8`, das voreilige `c4-c5` macht nur remis.
    Führe dann den Stein nach vorn. Wird er auf der Reihe angegriffen, rückt er vor. Wird er auf der Linie angegriffen, weicht er zur Seite aus.
endgame_race_title = Das Rennen zur Dame
endgame_race_idea = **Zähle die Schritte bis zur letzten Reihe, deine und die von Schwarz.** Brauchst du nicht mehr als Schwarz, gewinnst du fast immer. **Lauf mit dem vorderen Stein.** Schwarz darf auch eine Dame holen, denn Dame und Stein besiegen eine Dame.
    Selbst ein Schritt Rückstand reicht meistens. Hier gewinnt `b6-b7`, obwohl Schwarz zuerst ankommt. `g4-g5` verschenkt einen Schritt und macht nur remis.
endgame_two_men_title = Dame gegen zwei Steine
endgame_two_men_idea = Schlägst du einen Stein, ist es remis. Wird aber einer ungestraft zur Dame, verlierst du meistens. **Bewache deshalb deine Grundreihe**: Dort schlägt deine Dame jeden Stein, der ankommt, außer in der Ecke. **Stell dich vor einen Stein, der zur Ecke strebt.** Wo die Grundreihe nicht hält, hilft meistens ein **Angriff auf einen Stein**.
    Hier hält `h6-h1`. `h6-c6` greift von hinten an und verliert, denn der Stein wird einfach zur Dame.
endgame_chase_title = Dame gegen Dame und Stein
endgame_chase_idea = Die meisten dieser Stellungen sind verloren. Um die übrigen zu retten, **greif den Stein in jedem Zug an**, damit Schwarz nie Zeit hat, die Dame in eine Ecke deiner Grundreihe zu bringen.
    Am besten stehst du **direkt hinter dem Stein**, denn rückwärts kann er nicht schlagen. Hier hält nur `h4-c4`. Sogar `h4-h1`, das die Grundreihe bewacht, verliert.
endgame_federation_race_idea = Eine schwarze Dame würde remis halten. Du musst also zuerst ankommen und dann den Stein fangen. **Zähle die Schritte bis zur letzten Reihe, deine und die von Schwarz.** Brauchst du zwei weniger, gewinnst du fast immer. Ist der Stein an deinen beiden vorbei und du brauchst ebenso viele wie Schwarz, ist es zu spät.
    {"**"}Lauf mit dem vorderen Stein und hol die neue Dame vor den schwarzen zurück.** Hier gewinnt `b6-b7`. `g5-g6` verschenkt einen Schritt und macht nur remis.
endgame_squeeze_idea = Eine Figur gegen eine ist hier remis. Du kannst also keine Dame opfern, und **zwei Damen besiegen eine fast nie**. Die einzelne Dame ist sicher, wenn sie den Rand und die Reihen und Linien der beiden meidet.
    Am Rand aber lässt sie sich manchmal fangen. **Treib sie in eine Ecke und besetze die beiden Nachbarecken.** Hier bleibt nach `d1-a1` nur `a3-a8`, und nach `h3-h8` schlägst du sie, wohin sie auch zieht.
endgame_three_kings_title = Drei Damen gegen eine
endgame_three_kings_idea = Drei Damen gewinnen, weil sie eine entbehren können. **Stell eine Dame in die Ecke und biete eine andere ein Feld vor diesem Rand an**, in einer Flucht mit der schwarzen Dame. Hier erzwingt `b2-f2` den Schlag `f6xf1`, und deine Eckdame schlägt zurück: `a1xg1`.
    Versteckt sich Schwarz in einer Ecke, **besetze die beiden Nachbarecken**. Wohin die Dame dann auch zieht, du schlägst sie.
endgame_last_man_title = Der letzte Stein
endgame_last_man_idea = Dein letzter Stein hat zwei Wege zum Remis: **einen Stein schlagen**, sodass jeder nur noch eine Figur hat, oder **zur Dame werden**.
    Ist er an beiden schwarzen Steinen vorbei, zähle die Schritte bis zur letzten Reihe. **Du hältst, wenn du höchstens einen mehr brauchst als der vordere schwarze Stein.** Hier brauchst du drei und Schwarz zwei. Also hält `f5-f6`, und der Seitenschritt `f5-e5` verliert.
endgame_three_men_title = Dame gegen drei Steine
endgame_three_men_idea = Schlägst du einen Stein, ist das Remis sicher, denn zwei Figuren besiegen eine Dame fast nie. Wird aber einer der drei ungestraft zur Dame, verlierst du meistens. **Bewache deshalb deine Grundreihe**: Dort schlägt deine Dame jeden Stein, der ankommt, außer in der Ecke. **Stell dich vor einen Stein, der zur Ecke strebt.** Wo die Grundreihe nicht hält, hilft meistens ein **Angriff auf einen Stein**.
    Hier hält `h6-h1`. `h6-c6` greift von hinten an und verliert, denn der Stein wird einfach zur Dame.
