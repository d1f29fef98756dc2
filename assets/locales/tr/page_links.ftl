about_web = Oyununu ya da oyun listeni tarayıcıdaki tahtada aç
button_web = 🌐 Web tahtası
button_web_page = 🌐 Web sayfası
button_in_browser = Tarayıcıda
link_to_game = Oyun { $game }, dokunarak oynayabileceğin bir tahtada.
link_to_games = Oyunların, dokunarak oynayabileceğin bir tahtada.
link_is_personal = Bu bağlantı senin adına giriş yapar, kimseyle paylaşma. { $minutes } dakika içinde bir kez kullanılabilir.
link_to_watch = Herkes şuradan izleyebilir: { $link }
link_only_for_players = Bu oyunun kanalını buradaki herkes okuyamıyor; bu yüzden oyunu tarayıcıda yalnızca oyuncuları açabilir.
link_without_page =
    { $is_terminal ->
         [yes] Tarayıcıdaki tahta için buradan çık ve `dama play --web` komutunu çalıştır.
        *[no] Bu botu işleten kişi bir web sayfası kurmamış; oyunlar burada, sohbette oynanır.
    }
