; Logs the value of `thunk`, or its error.
(define (attempt thunk)
  (display (call/cc (lambda (return)
                      (set! *error-hook* (lambda words (return (cons "failed:" words))))
                      (thunk)))
           log-port)
  (display "<end>\n" log-port))

(define (save image path) (save-as RUN-NONINTERACTIVE image path))
(define (top image) (car (layers image)))
(define (layer-names image) (map (lambda (layer) (car (gimp-item-get-name layer))) (layers image)))

; Opens `from`, hands the image to `change`, and exports it to `to`.
(define (edit from to change)
  (let ((image (open from)))
    (change image)
    (save image to)
    (gimp-image-delete image)
    "ok"))

(define (use-colour grey)
  (gimp-context-set-foreground (list grey grey grey)))

(define (with-pixel-brush tool layer x y1 y2)
  (use-brush "1. Pixel")
  (gimp-context-set-brush-size 1)
  (stroke tool layer (vector (+ x 0.5) (+ y1 0.5) (+ x 0.5) (+ y2 0.5))))

; These draw down column `x`, from row `y1` to row `y2`.
(define (pencil image grey x y1 y2)
  (use-colour grey)
  (with-pixel-brush gimp-pencil (top image) x y1 y2))
(define (eraser image x y1 y2)
  (with-pixel-brush gimp-eraser-default (top image) x y1 y2))

(define (select image x y width height)
  (gimp-image-select-rectangle image CHANNEL-OP-REPLACE x y width height))

(define (add-on-top image layer x y)
  (gimp-image-insert-layer image layer 0 0)
  (gimp-layer-set-offsets layer x y))

(define (soft-stroke image x y size)
  (use-colour 0)
  (use-brush "2. Hardness 050")
  (gimp-context-set-brush-size size)
  (stroke gimp-paintbrush-default (top image)
          (vector (+ x 3) (+ y 2.5) (+ x 10.3) (+ y 8) (+ x 11) (+ y 3))))

(define (layer-named image name) (car (gimp-image-get-layer-by-name image name)))

; A layer's name, or a list of a group's name and its children.
(define (tree layer)
  (let ((name (car (gimp-item-get-name layer))))
    (if (null? (children layer)) name (cons name (map tree (children layer))))))
