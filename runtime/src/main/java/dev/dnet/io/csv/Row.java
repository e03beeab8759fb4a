package dev.dnet.io.csv;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.RecordType;
import dev.dnet.io.InputFile;
import java.util.Arrays;
import java.util.List;

/**
 * One record of a CSV file, with the padding stripped from its cells. The parser fills the same object again for the
 * next record. Recent cells' strings are reused, so a column of a few states costs no allocation.
 */
public final class Row extends CsvCallbackHandler<Row> {
    private static final int SLOT_BITS = 12;
    private static final int REMEMBERED = 1 << SLOT_BITS;

    private final long[] keys = new long[REMEMBERED];
    private final char[][] spellings = new char[REMEMBERED][];
    private final String[] strings = new String[REMEMBERED];
    private final String[] unstripped = new String[REMEMBERED];
    private String[] written = new String[16];
    private String[] cells = new String[16];
    private int[] slots = new int[16];
    private int size;
    private long line;
    private boolean blank;
    private boolean multiline;
    private boolean undecoded;

    Row() {}

    /** The line on which the record starts, from 1. */
    public long line() {
        return line;
    }

    public int size() {
        return size;
    }

    public String cell(int index) {
        return cells[index];
    }

    /** A cell with its padding, for passing it through unchanged. */
    public String written(int index) {
        return written[index];
    }

    public List<String> cells() {
        return List.of(Arrays.copyOf(cells, size));
    }

    /** Where a cell's string is remembered. Equal strings there mean equal cells, so it makes a good hash. */
    int slot(int index) {
        return slots[index];
    }

    /** Whether a quoted cell runs over a line's end. */
    boolean isMultiline() {
        return multiline;
    }

    /** A record of empty cells. */
    static Row empty(int width) {
        Row row = new Row();
        for (int column = 0; column < width; column++) {
            row.addField(new char[0], 0, 0, false);
        }
        return row;
    }

    boolean isBlank() {
        return blank;
    }

    /** Whether any record so far has held bytes that are not text. */
    boolean isUndecoded() {
        return undecoded;
    }

    @Override
    protected void beginRecord(long startingLine) {
        line = startingLine;
        size = 0;
        blank = true;
        multiline = false;
    }

    @Override
    protected void addField(char[] buffer, int offset, int length, boolean quoted) {
        // A short ASCII cell fits in the key whole, so equal keys prove equal cells.
        long key = 1;
        int bits = 0;
        for (int i = offset; i < offset + length; i++) {
            key = ((key << 7) | (key >>> 57)) ^ buffer[i];
            bits |= buffer[i];
        }
        boolean whole = length <= 8 && bits < 128;
        key = whole ? key : key | Long.MIN_VALUE;
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS));
        if (keys[slot] != key || !(whole || isSpelled(slot, buffer, offset, length))) {
            keys[slot] = key;
            remember(slot, Arrays.copyOfRange(buffer, offset, offset + length));
        }
        if (size == cells.length) {
            cells = Arrays.copyOf(cells, 2 * size);
            written = Arrays.copyOf(written, 2 * size);
            slots = Arrays.copyOf(slots, 2 * size);
        }
        blank = blank && strings[slot].isEmpty();
        cells[size] = strings[slot];
        written[size] = unstripped[slot];
        multiline |= quoted && (written[size].indexOf('\n') >= 0 || written[size].indexOf('\r') >= 0);
        slots[size++] = slot;
    }

    private boolean isSpelled(int slot, char[] buffer, int offset, int length) {
        char[] known = spellings[slot];
        return known != null && Arrays.equals(known, 0, known.length, buffer, offset, offset + length);
    }

    private void remember(int slot, char[] spelling) {
        int start = 0;
        int end = spelling.length;
        while (start < end && isPadding(spelling[start])) {
            start++;
        }
        while (start < end && isPadding(spelling[end - 1])) {
            end--;
        }
        String text = new String(spelling, start, end - start);
        undecoded |= text.indexOf(InputFile.UNDECODED) >= 0 || text.indexOf('\0') >= 0;
        // A long cell is unlikely to come again, and thousands of them would fill the heap.
        spellings[slot] = spelling.length < 256 ? spelling : null;
        strings[slot] = text;
        unstripped[slot] = text.length() == spelling.length ? text : new String(spelling);
    }

    private static boolean isPadding(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    @Override
    protected RecordType getRecordType() {
        return RecordType.DATA;
    }

    @Override
    protected int getFieldCount() {
        return size;
    }

    @Override
    protected void setComment(char[] buffer, int offset, int length) {
        throw new IllegalStateException("comments are not enabled");
    }

    @Override
    protected void setEmpty() {
        size = 0;
    }

    @Override
    protected Row buildRecord() {
        return this;
    }
}
