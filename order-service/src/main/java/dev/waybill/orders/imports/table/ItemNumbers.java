package dev.waybill.orders.imports.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.orders.imports.layout.Header;
import dev.waybill.orders.imports.layout.LooseLine;
import dev.waybill.orders.imports.layout.Row;
import java.util.UUID;

/**
 * Numbers a file's items from 1, in the order in which they first appear, however far apart their rows are.
 *
 * <p>It keeps a digest of each key in a plain table: a million keys take 24 MB, where a map of strings would take five
 * times as much. Should two digests ever be equal, the item is rejected because its rows disagree.
 */
public final class ItemNumbers {

    private final Header header;
    private long[] digests = new long[1024];
    private int[] numbers = new int[1024];
    private int count;
    private int previous;
    private String previousKey = "";

    public ItemNumbers(Header header) {
        this.header = header;
    }

    public int of(Row row) {
        String key = header.key(row);
        if (LooseLine.continuesAnOrder(header, row)) {
            // At the top of the file it takes the number that the next item will get.
            return Math.max(previous, 1);
        }
        if (key.isEmpty() || LooseLine.is(header, row)) {
            previous = ++count;
        } else if (!key.equals(previousKey)) {
            previous = numberOf(UUID.nameUUIDFromBytes(key.getBytes(UTF_8)).getLeastSignificantBits());
        }
        previousKey = key;
        return previous;
    }

    public int count() {
        return count;
    }

    private int numberOf(long digest) {
        if (count >= digests.length / 2) {
            grow();
        }
        int slot = slotOf(digest);
        if (numbers[slot] == 0) {
            digests[slot] = digest;
            numbers[slot] = ++count;
        }
        return numbers[slot];
    }

    private int slotOf(long digest) {
        int slot = Math.floorMod(digest, digests.length);
        while (numbers[slot] != 0 && digests[slot] != digest) {
            slot = (slot + 1) % digests.length;
        }
        return slot;
    }

    private void grow() {
        long[] oldDigests = digests;
        int[] oldNumbers = numbers;
        digests = new long[oldDigests.length * 2];
        numbers = new int[oldNumbers.length * 2];
        for (int old = 0; old < oldDigests.length; old++) {
            if (oldNumbers[old] != 0) {
                int slot = slotOf(oldDigests[old]);
                digests[slot] = oldDigests[old];
                numbers[slot] = oldNumbers[old];
            }
        }
    }
}
