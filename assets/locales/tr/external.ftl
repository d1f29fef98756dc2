## A game in a place that the bot is no member of

button_refresh = ↻ Yenile
external_how_to = Aşağıdan bir taşa dokun.
external_time_waits = { $player } için süre, bu tahta ona gösterilince başlar.
external_greeting = ♟ { $opponent } ile oyunun başladı (oyun { $game }). Oynadığınız yerde sana haber veremezsem buraya yazarım.
external_unreachable = 🔕 { $players }: Sana özel mesaj gönderemiyorum; sıran geldiğinde bildirim almayabilirsin. Arada bir buraya bakıp **Yenile** düğmesine bas. Bildirim almak için beni hesabına ekle ya da bulunduğum bir sunucuya katıl ve özel mesajlara izin ver. { $link }
external_may_begin_unseen = Oyun başlayınca sana özelden yazarım. Benden mesaj alamıyorsan `/games` ile bak: tahtayı görene kadar süren işlemez.
external_muted = Bu sunucuda yanıtlarımı yalnızca sen görebiliyorsun; bu yüzden meydan okuman davete dönüştü.
external_removed = Oyun { $game } kapandı.

## Inline messages

inline_button = ⚔ İstediğin sohbette meydan oku
inline_title = ⚔ Meydan oku: { $pace }
inline_puzzle = 🧩 Günün bulmacası
inline_challenge = ⚔ **{ $challenger }** Türk damasında **meydan okuyor**. İlk kabul eden oynar.
inline_no_such_option = { $name } burada kullanılamaz. Renk, süre ya da gün, kurallar veya “rated” yazabilirsin.
inline_not_in_groups = Bu bot yalnızca kendi gruplarında ve özel sohbetlerde oynar.
inline_unreachable = 🔕 { $players }: Benimle özel sohbet başlatmadıkça sıranın geldiğini sana bildiremem: { $link }
inline_rematch_in_message = Rakibine yazamıyorum. Rövanşı, onunla sohbetindeki oyun mesajından iste.
inline_not_your_question = Bu soru rakibine soruldu.
inline_sent_in_private = Bunu benimle olan özel sohbetine gönderdim.
