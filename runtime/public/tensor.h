/* The part of rvk.h that describes a tensor with channels. */

/* How a tensor's channels lie in memory. In a packed layout, the last block is padded to a whole
 * pack. Padding is computed like the last channel; parameter arrays need none. */
typedef enum {
    RVK_NHWC,  /* [batches][pixels][channels] */
    RVK_NCHW,  /* [batches][channels][pixels] */
    RVK_PACK4, /* [batches][channels / 4, rounded up][pixels][4] */
    RVK_PACK8,
    RVK_PACK16
} rvk_layout;

/* A dense tensor. For a plain array of n values, use {1, 1, n, RVK_NHWC}. If any size is 0, batches
 * included, it is empty and a call does nothing. */
typedef struct {
    size_t batches;
    size_t channels; /* under 2^31 - 16 */
    size_t pixels;   /* height times width */
    rvk_layout layout;
} rvk_tensor;
