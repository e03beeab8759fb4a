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
    private static final int REMEMBERED = 4096;

    private final char[][] spellings = new char[REMEMBERED][];
    private final String[] strings = new String[REMEMBERED];
    private String[] cells = new String[16];
    private int size;
    private long line;
    private boolean blank;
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

    public List<String> cells() {
        return List.of(Arrays.copyOf(cells, size));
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
    }

    @Override
    protected void addField(char[] buffer, int offset, int length, boolean quoted) {
        int hash = 0;
        for (int i = offset; i < offset + length; i++) {
            hash = 31 * hash + buffer[i];
        }
        int slot = (hash * 0x9E3779B9 >>> 16) & (REMEMBERED - 1);
        char[] known = spellings[slot];
        if (known == null || !Arrays.equals(known, 0, known.length, buffer, offset, offset + length)) {
            remember(slot, Arrays.copyOfRange(buffer, offset, offset + length));
        }
        if (size == cells.length) {
            cells = Arrays.copyOf(cells, 2 * size);
        }
        String cell = strings[slot];
        blank &= cell.isEmpty();
        cells[size++] = cell;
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
