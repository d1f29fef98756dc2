typed_which_reading = I am not sure about { $words }, so I have done nothing yet. What do you mean?
typed_did_you_mean = Do you mean { $meant }?
typed_ask_for_move = Which move? Tap a piece, or write it, as in `/move e3-e4`.
typed_ask_for_code = What is the invitation's code? Answer this message with the code or its link.
typed_for_you_alone = The answer to { $command } is for you alone. Tap to see it.
typed_button_show = Show me
