help_title = Dama
