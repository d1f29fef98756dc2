about_openings = Im Eröffnungsbuch blättern und sehen, wie sich seine Züge bewährt haben
about_openings_moves = Die ersten Züge, etwa e3-e4 a6-a5

web_openings = Eröffnungen
openings_heading = 📚 **Eröffnungsbuch**
openings_out_of_book = Hier kennt das Buch keine Züge.
openings_no_further = Weiter folgt das Buch einer Partie nicht.
openings_no_book_move = nicht im Buch
openings_results = Weiß { $white }, remis { $draws }, Schwarz { $black }
openings_about_scores = Die Bewertung ist der Vorsprung von Weiß in Steinen.
openings_about_results = Gezählt ist, wer die letzten Partien gewann, die du sehen darfst.
openings_only_from_start = Das Buch beginnt in der Grundstellung. Eine aufgebaute Stellung kannst du mit `/analyse` ansehen.

openings_button = 📚 Eröffnungsbuch
openings_left_by = 📚 Mit { $played } verließ die Partie das Eröffnungsbuch.
openings_ended_with = 📚 Die Partie folgte dem Eröffnungsbuch bis zu seinem letzten Zug, { $played }.
openings_never_left = 📚 Die Partie hat das Eröffnungsbuch nie verlassen.
