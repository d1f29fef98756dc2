terminal_welcome = `e3-e4` gibi bir hamle, bir seçeneğin numarasını, `help` ya da `exit` yaz.
    Türk damasına yeni misin? `/learn` ile on dakikada öğren.
terminal_help = **Terminalde**
    Hamleni doğrudan yaz; bir düğmeye numarasını ya da adını yazarak bas.
    `hint`, `undo` ve diğer komutlar tek başına eğik çizgisiz de yazılabilir.
    Seçenekler komuttan sonra gelir: `/play level:3 colour:black`. Tab tamamlar.
    `/play opponent:Bob` bu klavyede iki kişilik bir oyun başlatır.
    `/as Bob` klavyeyi devreder.
    `exit` programı kapatır. Oyunların her hamleden sonra kaydedilir.

## The board

terminal_pieces = { $plain ->
        [yes] Tahtada `w` ve `b` Beyazın ve Siyahın yoz taşları, `W` ve `B` ise damalarıdır.
       *[no] Tahtada ◉ ve ● Beyazın ve Siyahın yoz taşları, ♛ ve ♚ ise damalarıdır.
    }
terminal_mark_way = `^ v < > / \` hamlenin gittiği yol
terminal_mark_latest = `[ ]` son hamlenin bittiği kare
terminal_mark_earlier = `' '` ondan önceki hamlenin bittiği kare
terminal_mark_victim = `x` alınan taş
terminal_mark_proposed = `( )` olası bir hamlenin biteceği kare
terminal_mark_questioned = `? ?` sorulan hamlenin biteceği kare
terminal_mark_mistake = `~ ~` geçerli ama kötü bir hamlenin bittiği kare
terminal_mark_wrong = `! !` gidilemeyen kare ya da yanlış cevap
terminal_mark_selected = `{"{"} {"}"}` seçilen ya da sorulan taş
terminal_mark_target = `*` gidilebilecek kare ya da doğru cevap

## Commands

terminal_no_command = { $name } diye bir komut yok. `/help` hepsini gösterir.
terminal_no_parameter =
    { $count ->
         [0] { $command } komutunun seçeneği yok; { $word } olmadan yaz.
        *[other] “{ $word }” diye bir seçenek yok. { $command } komutunun seçenekleri: { $names }.
    }
terminal_given_twice = { $name } seçeneğini iki kez yazdın.
terminal_needs_value = { $name } seçeneğini de yaz: { $about }
terminal_not_one_of = { $name } için { $value } geçerli değil. Şunlardan birini seç: { $values }.
terminal_not_in_range = { $name }, { $least } ile { $most } arasında bir tam sayı olmalı.
terminal_open_quote = Bir tırnak işareti açılmış ama kapatılmamış.

## Choices

terminal_pick_several = { $prompt } (adını ya da numarasını, hepsini tek satıra yaz)
terminal_no_choice = { $count ->
        [0] Şu anda seçilecek bir şey yok. `/board` oyunu gösterir.
       *[other] Bu numara son seçenekler arasında yok.
    }
terminal_one_choice = Burada yalnızca bir numara seç.

## People

terminal_seated = Klavye başında { $name } var.
terminal_as_whom = Klavyeyi kimin alacağını yaz, örneğin `/as Bob`. Buradaki ilk oyuncu: { $owner }.
terminal_not_the_ai = Bu, yapay zekânın adı; o hamlelerini kendi yapar. Başka bir ad seç.

## Files

terminal_saved = Kaydedildi: { $path }
terminal_not_saved = { $name } bu klasöre kaydedilemedi: { $cause }
