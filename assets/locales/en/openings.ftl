about_openings = Explore the opening book, and see how its moves have fared
about_openings_moves = The moves to begin with, such as e3-e4 a6-a5

web_openings = Openings
openings_heading = 📚 **Opening book**
openings_out_of_book = The book has no moves here.
openings_no_further = The explorer goes no further into a game.
openings_no_book_move = not in the book
openings_results = White { $white }, drawn { $draws }, Black { $black }
openings_about_scores = A score is White's lead in men.
openings_about_results = The counts show who won the latest games that you may see.
openings_only_from_start = The book begins at the usual start. Look at a position that was set up with `/analyse`.

openings_button = 📚 Opening book
openings_left_by = 📚 { $played } left the opening book.
openings_ended_with = 📚 The game followed the opening book to its last move, { $played }.
openings_never_left = 📚 The game never left the opening book.
