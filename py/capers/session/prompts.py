"""The obstacle prompts: (id, suggested difficulty, text) under the table entry that they fit.

They are read aloud, so none says the Nihilist's word. Saves hold the ids.
"""

# ruff: noqa: E501
# fmt: off
PROMPTS: dict[str, tuple[tuple[str, int, str], ...]] = {
    "loathsome": (
        ("poster", 1, "A poster of your face says NO. The doorkeeper looks at it, then at you, then at it again."),
        ("sniffer", 2, "The owner sneezes whenever a large rodent is near, and is now sneezing steadily closer."),
    ),
    "paranoid": (
        ("password", 2, "The password changes every minute. The owner mutters each new one on the far side of this door."),
        ("count", 1, "The owner is counting the furniture again. There is one footstool too many, and it is you."),
    ),
    "sly": (
        ("decoys", 2, "Forty lemons on forty cushions. One hides the next key. The rest are wired to a gong."),
        ("sign", 1, "A helpful sign says THIS WAY, THIEVES. The floor beneath it has hinges."),
    ),
    "crazy": (
        ("opposite", 1, "The owner declares Backwards Hour over the speakers. Anyone seen walking forwards is an intruder."),
        ("wedding", 2, "The owner is marrying two teapots, and you have been mistaken for the priest. The key is on the cake."),
    ),
    "rich": (
        ("coins", 1, "The corridor is neck-deep in spare change, and every step jingles."),
        ("butlers", 2, "The butler’s butler wants your invitation, and would like to know which yacht you came on."),
    ),
    "charming": (
        ("bath", 2, "The owner appears with a warm towel and a bath already run. Surely the heist can wait five minutes?"),
        ("portrait", 1, "A portrait of the owner is so dazzling that the lookout has stopped looking out. Snap them out of it."),
    ),
    "water_park": (
        ("height", 1, "You must be THIS tall to pass. You are not. Two of you might be."),
        ("river", 2, "The only way on is the lazy river. It is warm, it is slow, and nobody has ever wanted to get out."),
        ("slide", 2, "The service hatch is halfway down the Spleen Twister. You will pass it once, at speed."),
        ("waves", 1, "The wave machine shudders awake just as the bag with all your tools floats off."),
    ),
    "zoo": (
        ("petting", 1, "The route crosses the petting pen, where a birthday party has been promised something soft."),
        ("goat", 1, "A goat is eating the plan, and has nearly reached the part about getting out."),
        ("keeper", 2, "A keeper with a clipboard is sure that you have escaped from Enclosure Nine."),
        ("parrot", 2, "The parrot heard everything, and will repeat it in your voice unless you make a better offer."),
    ),
    "village": (
        ("net", 1, "A net comes up with you in it. The auction for the catch of the day starts in one minute."),
        ("tale", 1, "The old ferryman will row you over, but only for a taller tale than his own."),
        ("gulls", 2, "A gull has the key. It is on top of the lighthouse, with two hundred friends."),
        ("pier", 2, "The pier is slick with eels, and the tide is taking the far half away."),
    ),
    "hideout": (
        ("door", 1, "The door asks a riddle, but has forgotten the answer and is touchy about it."),
        ("stairs", 2, "The staircase goes up in both directions. You have just passed yourselves, looking worried."),
        ("potion", 1, "Someone drank from the wrong puddle, and is drifting gently towards the chandelier."),
        ("brooms", 2, "The enchanted brooms have found your muddy footprints, and are sweeping towards the source."),
    ),
    "jungle_base": (
        ("bridge", 1, "The rope bridge is rated for one slim spy. The ropes also look delicious."),
        ("jaguar", 2, "A jaguar is asleep on the only keycard, and it is a cuddler."),
        ("mud", 1, "This is either the finest mud bath you have ever had, or quicksand. You are getting shorter."),
        ("rocket", 3, "The quiet tunnel you are in turns out to be the exhaust of a rocket. Someone is counting down."),
    ),
    "office": (
        ("meeting", 1, "You are swept into a meeting. Everyone turns to you for the third-quarter figures."),
        ("door", 1, "The revolving door needs a badge, and the badge needs a photo of someone with a chin."),
        ("printer", 2, "The vault code is in the print queue. The printer says that it is jammed, but will not say where."),
        ("cake", 2, "It is someone’s leaving do. The whole floor stands between you and the lift, holding cake."),
    ),
    "armed_guards": (
        ("roll_call", 1, "A sergeant is calling the roll, and you are somehow standing in the line."),
        ("photos", 1, "A lonely sentry has caught you, and would love to show someone all 600 of his holiday photos."),
        ("cards", 2, "Four guards are playing cards on the crate that you are hiding in. You need to sneeze."),
        ("arms", 2, "The captain is very heavily armed: six arms, a torch in each, and no blind spot."),
    ),
    "sharks": (
        ("moat", 2, "The moat is full of fins. The only boat is an inflatable doughnut, with sprinkles."),
        ("tooth", 1, "The shark at the gate has toothache, and will look away if somebody climbs in and sees to it."),
        ("loan", 1, "A loan shark blocks the way. It will let you by as soon as you sign here, here and here."),
        ("wheels", 2, "The sharks are in tanks, and the tanks are on wheels. One is coming down the corridor."),
    ),
    "lasers": (
        ("grid", 2, "The gaps in the laser grid were designed for a burglar with a waist."),
        ("disco", 1, "The beams move in time with the music. The only way through is to dance, and to mean it."),
        ("dot", 1, "A red dot is wandering towards you, and behind it comes the owner’s enormous cat."),
        ("mirror", 3, "One beam must be bounced round three corners into the lock. You have a spoon."),
    ),
    "nanomachines": (
        ("wall", 2, "The wall mends itself as fast as you can gnaw it, and has begun to add spikes."),
        ("copy", 2, "The swarm has built a perfect copy of one of you, only more polite. Prove which is real."),
        ("itch", 1, "Nanomachines are in your fur, and they report every scratch to security. It is so very itchy."),
        ("union", 1, "Nine billion tiny guards have had no break since Tuesday. One good speech could start a strike."),
    ),
    "llamas": (
        ("stare", 1, "A llama blocks the way, chewing. Whoever blinks first has to leave."),
        ("spit", 2, "Thirty paces of open ground, and on the roof a llama who has never missed."),
        ("neck", 2, "Only llamas may pass the checkpoint. You have a scarf, a mop and each other."),
        ("drama", 1, "The two llamas with the two keys are not on speaking terms. She knows what she did."),
    ),
    "magical_girls": (
        ("transform", 1, "The magical girls have begun their transformation. You have forty sparkling seconds to get past unseen."),
        ("mascot", 1, "The magical girl in pink has decided that you are her new mascot, and is not letting go."),
        ("friendship", 2, "The gate opens only to the power of true friendship. You all met this morning."),
        ("beam", 3, "The magical girls have joined hands and are shouting the name of an attack. It has eleven words. They are on nine."),
    ),
    "expected": (
        ("places", 1, "A table is laid for dinner, with a name card for each of the crew. The chairs have straps."),
        ("cage", 2, "The lights snap on, a chair swivels round, and a cage in just your size starts to drop."),
    ),
    "second_location": (
        ("wax", 1, "The Lemon is wax. Under it lies half a delivery slip, and the other half is blowing away."),
        ("chase", 2, "The last van to the real hiding place is pulling out right now."),
    ),
    "princess": (
        ("tapping", 1, "Someone behind the wall is tapping out a very haughty call for help. Find the hidden door."),
        ("luggage", 2, "Her Highness agrees to be rescued, but not without her harp."),
    ),
    "poison_gas": (
        ("canary", 1, "A canary hurries past with a suitcase. The air smells green. Find out where it is coming from."),
        ("valve", 2, "The shut-off valve is on the ceiling, and everyone has started to find that hilarious."),
    ),
    "two_lemons": (
        ("scales", 2, "Two Lemons sit on a pair of scales. Lift one a moment before the other, and the alarm goes."),
        ("bliss", 2, "Side by side, the Lemons give off so much calm that the whole crew is nodding off."),
    ),
    "orphanage": (
        ("lullaby", 1, "The lock plays half a lullaby. Somehow you all know the rest, if you can sing it without sobbing."),
        ("matron", 2, "The night porter is your old matron. She knows every one of your middle names."),
    ),
    "anywhere": (
        ("vent", 1, "The air vent is exactly one snack narrower than you are."),
        ("floor", 1, "The floor has just been waxed, and the far wall is all wind chimes."),
        ("melon", 1, "Someone has left a whole watermelon on an obvious pressure plate. Walk on by."),
        ("ducks", 1, "Eleven ducklings have decided to ride on you, and they will not keep quiet."),
        ("keypad", 2, "The keypad is at human height, and was made for fingers."),
        ("rivals", 2, "A crew of otters is here for the same Lemon, and they have matching jackets."),
        ("lift", 2, "The lift stops one floor early, and security gets in with you."),
        ("case", 2, "The Lemon’s glass case screams when it is touched, and sulks when it is not."),
        ("shutters", 3, "Steel shutters are closing, one after another, all the way to the exit."),
    ),
}
