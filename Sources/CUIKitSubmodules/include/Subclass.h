// What iOS declares here is part of UIGestureRecognizer itself.
