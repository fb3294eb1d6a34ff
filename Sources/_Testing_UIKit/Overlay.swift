// Swift Testing imports a module of this name wherever a file imports both it and UIKit.
