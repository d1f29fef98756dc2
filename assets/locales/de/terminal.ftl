terminal_welcome = Gib einen Zug wie `e3-e4`, die Nummer einer Auswahl, `help` oder `exit` ein.
    Neu im türkischen Damespiel? Mit `/learn` lernst du es in zehn Minuten.
terminal_help = **Im Terminal**
    Gib Züge einfach ein, und wähle einen Knopf mit seiner Nummer oder Aufschrift.
    `hint`, `undo` und alle anderen Befehle gehen allein auch ohne Schrägstrich.
    Optionen folgen dem Befehl: `/play level:3 colour:black`. Tab ergänzt.
    `/play opponent:Bob` beginnt eine Partie zu zweit an dieser Tastatur.
    `/as Bob` gibt die Tastatur weiter.
    `exit` beendet das Programm. Deine Partien werden nach jedem Zug gespeichert.

## The board

terminal_pieces = { $plain ->
        [yes] Auf dem Brett sind `w` und `b` die Steine von Weiß und Schwarz, `W` und `B` ihre Damen.
       *[no] Auf dem Brett sind ◉ und ● die Steine von Weiß und Schwarz, ♛ und ♚ ihre Damen.
    }
terminal_mark_way = `^ v < > / \` der Weg eines Zuges
terminal_mark_latest = `[ ]` das Ziel des letzten Zuges
terminal_mark_earlier = `' '` das Ziel des Zuges davor
terminal_mark_victim = `x` eine Figur, die geschlagen wird
terminal_mark_proposed = `( )` das Ziel eines möglichen Zuges
terminal_mark_questioned = `? ?` das Ziel des Zuges, nach dem gefragt wird
terminal_mark_mistake = `~ ~` das Ziel eines erlaubten, aber schlechten Zuges
terminal_mark_wrong = `! !` ein unerlaubtes Ziel oder eine falsche Antwort
terminal_mark_selected = `{"{"} {"}"}` die gewählte oder gefragte Figur
terminal_mark_target = `*` ein mögliches Ziel oder eine richtige Antwort

## Commands

terminal_no_command = Den Befehl { $name } gibt es nicht. `/help` zeigt alle.
terminal_no_parameter = { $count ->
        [0] { $command } hat keine Optionen, lass { $word } also weg.
       *[other] { $word } passt nicht zu { $command }. Die Optionen sind: { $names }.
    }
terminal_given_twice = { $name } ist doppelt angegeben.
terminal_needs_value = { $name } braucht einen Wert: { $about }
terminal_not_one_of = { $name } kann nicht { $value } sein. Zur Wahl stehen: { $values }.
terminal_not_in_range = { $name } muss eine ganze Zahl von { $least } bis { $most } sein.
terminal_open_quote = Ein Anführungszeichen wird geöffnet, aber nicht geschlossen.

## Choices

terminal_pick_several = { $prompt } (mit Name oder Nummer, alle in einer Zeile)
terminal_no_choice = { $count ->
        [0] Gerade gibt es nichts zu wählen. `/board` zeigt die Partie.
       *[other] Diese Nummer steht nicht in der letzten Auswahl.
    }
terminal_one_choice = Wähle hier nur eine Nummer.

## People

terminal_seated = { $name } ist an der Tastatur.
terminal_as_whom = Sag, wer die Tastatur übernimmt, etwa `/as Bob`. Die erste Person hier heißt { $owner }.
terminal_not_the_ai = So heißt die KI, und die zieht selbst. Wähle einen anderen Namen.

## Files

terminal_saved = Gespeichert als { $path }
terminal_not_saved = { $name } ließ sich im aktuellen Ordner nicht speichern: { $cause }
