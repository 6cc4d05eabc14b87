;; Scores sixteen guesses at a time, one to a byte lane, against a set of codes.
;;
;; A clue (black * 8 + white) is a sum over the code's symbols, and each share depends only on the
;; symbol and on where the code has it: a "term". A set of codes has few distinct terms, so each is
;; worked out once for the sixteen guesses, and a code then costs six additions.
;;
;; kernel.ts fills the inputs and knows the same addresses:
;;       0  clues to count, a vector each        1024  terms: symbol, positions mask, copies, unused
;;    4096  guesses, packed in 32 bits           5120  work: where each guess has each symbol
;;    5376  work: a zero, then each term        16384  work: the clues of up to 255 codes
;;   20480  results, 16 bits a guess            65536  codes: the addresses of six terms each
(module
  (memory (export "memory") 13)

  ;; For each symbol, a bit for each position where a guess has it.
  (func $findSymbols (param $guesses i32) (param $positions i32)
    (local $position i32) (local $symbol i32) (local $symbols v128) (local $at i32)
    (memory.fill (i32.const 5120) (i32.const 0) (i32.const 160))
    (loop $eachPosition
      (local.set $at (i32.shl (local.get $position) (i32.const 2)))
      (local.set $symbols (i8x16.narrow_i16x8_u
        (i16x8.narrow_i32x4_u
          (v128.and (i32x4.shr_u (v128.load offset=0 (local.get $guesses)) (local.get $at)) (v128.const i32x4 15 15 15 15))
          (v128.and (i32x4.shr_u (v128.load offset=16 (local.get $guesses)) (local.get $at)) (v128.const i32x4 15 15 15 15)))
        (i16x8.narrow_i32x4_u
          (v128.and (i32x4.shr_u (v128.load offset=32 (local.get $guesses)) (local.get $at)) (v128.const i32x4 15 15 15 15))
          (v128.and (i32x4.shr_u (v128.load offset=48 (local.get $guesses)) (local.get $at)) (v128.const i32x4 15 15 15 15)))))
      (local.set $symbol (i32.const 0))
      (loop $eachSymbol
        (local.set $at (i32.shl (local.get $symbol) (i32.const 4)))
        (v128.store offset=5120 (local.get $at) (v128.or
          (v128.load offset=5120 (local.get $at))
          (v128.and
            (i8x16.eq (local.get $symbols) (i8x16.splat (local.get $symbol)))
            (i8x16.splat (i32.shl (i32.const 1) (local.get $position))))))
        (br_if $eachSymbol (i32.lt_u (local.tee $symbol (i32.add (local.get $symbol) (i32.const 1))) (i32.const 10))))
      (br_if $eachPosition (i32.lt_u (local.tee $position (i32.add (local.get $position) (i32.const 1))) (local.get $positions)))))

  (func $scoreTerms (param $terms i32) (param $standard i32)
    (local $at i32) (local $hits v128) (local $black v128) (local $played v128)
    (loop $eachTerm
      (local.set $hits (v128.load offset=5120 (i32.shl (i32.load8_u offset=1024 (local.get $at)) (i32.const 4))))
      (local.set $black (i8x16.popcnt (v128.and (local.get $hits) (v128.load8_splat offset=1025 (local.get $at)))))
      (local.set $played (i8x16.popcnt (local.get $hits)))
      (v128.store offset=5392 (i32.shl (local.get $at) (i32.const 2)) (i8x16.add
        (i16x8.shl (local.get $black) (i32.const 3))
        (if (result v128) (local.get $standard)
          ;; White: as many as both have, less the black ones.
          (then (i8x16.sub (i8x16.min_u (local.get $played) (v128.load8_splat offset=1026 (local.get $at))) (local.get $black)))
          ;; White in 1994: every one played, unless any was black.
          (else (v128.and (local.get $played) (i8x16.eq (local.get $black) (v128.const i64x2 0 0)))))))
      (br_if $eachTerm (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 4))) (i32.shl (local.get $terms) (i32.const 2))))))

  (func $sumTerms (param $code i32) (param $end i32)
    (local $at i32)
    (loop $eachCode
      (v128.store offset=16384 (local.get $at) (i8x16.add
        (i8x16.add
          (i8x16.add (v128.load (i32.load16_u offset=0 (local.get $code))) (v128.load (i32.load16_u offset=2 (local.get $code))))
          (i8x16.add (v128.load (i32.load16_u offset=4 (local.get $code))) (v128.load (i32.load16_u offset=6 (local.get $code)))))
        (i8x16.add (v128.load (i32.load16_u offset=8 (local.get $code))) (v128.load (i32.load16_u offset=10 (local.get $code))))))
      (local.set $code (i32.add (local.get $code) (i32.const 12)))
      (br_if $eachCode (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $end)))))

  ;; Counts four clues in one pass. A match is -1 in its lane, so it is subtracted.
  (func $tally (param $clues i32) (param $end i32) (param $row i32)
    (local $at i32) (local $seen v128)
    (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (local $as v128) (local $bs v128) (local $cs v128) (local $ds v128)
    (local.set $a (v128.load offset=0 (local.get $clues)))
    (local.set $b (v128.load offset=16 (local.get $clues)))
    (local.set $c (v128.load offset=32 (local.get $clues)))
    (local.set $d (v128.load offset=48 (local.get $clues)))
    (loop $eachCode
      (local.set $seen (v128.load offset=16384 (local.get $at)))
      (local.set $as (i8x16.sub (local.get $as) (i8x16.eq (local.get $seen) (local.get $a))))
      (local.set $bs (i8x16.sub (local.get $bs) (i8x16.eq (local.get $seen) (local.get $b))))
      (local.set $cs (i8x16.sub (local.get $cs) (i8x16.eq (local.get $seen) (local.get $c))))
      (local.set $ds (i8x16.sub (local.get $ds) (i8x16.eq (local.get $seen) (local.get $d))))
      (br_if $eachCode (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $end))))
    (call $addTo (local.get $row) (local.get $as))
    (call $addTo (i32.add (local.get $row) (i32.const 32)) (local.get $bs))
    (call $addTo (i32.add (local.get $row) (i32.const 64)) (local.get $cs))
    (call $addTo (i32.add (local.get $row) (i32.const 96)) (local.get $ds)))

  (func $addTo (param $row i32) (param $counts v128)
    (v128.store offset=0 (local.get $row) (i16x8.add (v128.load offset=0 (local.get $row)) (i16x8.extend_low_i8x16_u (local.get $counts))))
    (v128.store offset=16 (local.get $row) (i16x8.add (v128.load offset=16 (local.get $row)) (i16x8.extend_high_i8x16_u (local.get $counts)))))

  ;; For eight guesses: the largest part into the first row, the number of parts into the second.
  (func $summarise (param $results i32) (param $end i32)
    (local $at i32) (local $largest v128) (local $parts v128)
    (local.set $at (i32.add (local.get $results) (i32.const 64)))
    (loop $eachClue
      (local.set $largest (i16x8.max_u (local.get $largest) (v128.load (local.get $at))))
      (local.set $parts (i16x8.sub (local.get $parts) (i16x8.ne (v128.load (local.get $at)) (v128.const i64x2 0 0))))
      (br_if $eachClue (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 32))) (local.get $end))))
    (v128.store offset=0 (local.get $results) (local.get $largest))
    (v128.store offset=32 (local.get $results) (local.get $parts)))

  ;; Each block of sixteen guesses gets 1024 bytes of results: two rows of summary, then one a clue.
  (func (export "score") (param $block i32) (param $positions i32) (param $standard i32) (param $clues i32) (param $terms i32) (param $codes i32)
    (local $results i32) (local $done i32) (local $bytes i32) (local $clue i32) (local $end i32)
    (local.set $results (i32.add (i32.const 20480) (i32.shl (local.get $block) (i32.const 10))))
    (memory.fill (local.get $results) (i32.const 0) (i32.const 1024))
    (call $findSymbols (i32.add (i32.const 4096) (i32.shl (local.get $block) (i32.const 6))) (local.get $positions))
    (call $scoreTerms (local.get $terms) (local.get $standard))
    ;; A byte counts to 255, so that many codes are taken at a time.
    (loop $eachBatch
      (local.set $bytes (i32.shl (i32.sub (local.get $codes) (local.get $done)) (i32.const 4)))
      (if (i32.gt_u (local.get $bytes) (i32.const 4080)) (then (local.set $bytes (i32.const 4080))))
      (call $sumTerms (i32.add (i32.const 65536) (i32.mul (local.get $done) (i32.const 12))) (local.get $bytes))
      (local.set $clue (i32.const 0))
      (loop $eachFour
        (call $tally (i32.shl (local.get $clue) (i32.const 4)) (local.get $bytes)
          (i32.add (local.get $results) (i32.shl (i32.add (local.get $clue) (i32.const 2)) (i32.const 5))))
        (br_if $eachFour (i32.lt_u (local.tee $clue (i32.add (local.get $clue) (i32.const 4))) (local.get $clues))))
      (br_if $eachBatch (i32.lt_u (local.tee $done (i32.add (local.get $done) (i32.const 255))) (local.get $codes))))
    (local.set $end (i32.add (local.get $results) (i32.shl (i32.add (local.get $clues) (i32.const 2)) (i32.const 5))))
    (call $summarise (local.get $results) (local.get $end))
    (call $summarise (i32.add (local.get $results) (i32.const 16)) (local.get $end))))
