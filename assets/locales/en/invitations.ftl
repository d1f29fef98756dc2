about_play_invite = Get a code with which anyone can join you, on Discord or Telegram
about_join = Take up an invitation to a game
about_join_code = The invitation's code, or its link
invitation =
    { $is_guest ->
         [yes] ⚔ **{ $challenger } invites you** to Turkish draughts (game { $game }).
        *[no] ⚔ **An invitation from { $challenger }** (game { $game }). It works once.
    }
invitation_guest = the guest
invitation_code = Give your guest this code, to enter with `/join`: { $code }
invitation_accepted = ⚔ Game { $game } against { $player } has begun.
invitation_unknown = That code does not work. An invitation can be used once, for seven days, or for ten minutes if it has a clock. Check the code or ask for a new one.
invitation_is_yours = That is your own invitation. Pass it on to the person you want to play.
invitation_with_opponent = An invitation is for whoever gets its code. Leave out `opponent` and `open`, or `invite`.
invitation_with_thread = A game by invitation gets no thread: each of you plays where you are. Leave out `thread`.
challenge_waits = ⚔ Your challenge to { $invited } is waiting for an answer (game { $game }).
played_in_private_chats = Your boards are in your private chats with me, and the result comes here. Until you start yours, your board is here, where it can be slow: { $link }
start_private_chat = You play your games in your private chat with me. If you have not started it yet, do so now: { $link }
