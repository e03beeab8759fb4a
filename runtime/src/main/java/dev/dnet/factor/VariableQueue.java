package dev.dnet.factor;

/** A binary heap of variables whose scores can change, which {@code PriorityQueue} does not allow. */
final class VariableQueue {
    private static final int ABSENT = 0;
    private static final int EXCLUDED = -1;

    private final int[] heap;
    private final int[] places;
    private final double[] scores;
    private int size;

    VariableQueue(int variables) {
        heap = new int[variables + 1];
        scores = new double[variables + 1];
        places = new int[variables];
    }

    boolean isEmpty() {
        return size == 0;
    }

    void exclude(int variable) {
        places[variable] = EXCLUDED;
    }

    boolean isExcluded(int variable) {
        return places[variable] == EXCLUDED;
    }

    void put(int variable, double score) {
        settle(places[variable] == ABSENT ? ++size : places[variable], variable, score);
    }

    /** Removes the variable with the least score, for good. */
    int poll() {
        int first = heap[1];
        int last = size--;
        if (size > 0) {
            settle(1, heap[last], scores[last]);
        }
        exclude(first);
        return first;
    }

    private void settle(int start, int variable, double score) {
        int place = start;
        while (place > 1 && scores[place >> 1] > score) {
            place = move(place >> 1, place);
        }
        for (int child = 2 * place; child <= size; child = 2 * place) {
            if (child < size && scores[child + 1] < scores[child]) {
                child++;
            }
            if (scores[child] >= score) {
                break;
            }
            place = move(child, place);
        }
        heap[place] = variable;
        scores[place] = score;
        places[variable] = place;
    }

    private int move(int from, int to) {
        heap[to] = heap[from];
        scores[to] = scores[from];
        places[heap[to]] = to;
        return from;
    }
}
