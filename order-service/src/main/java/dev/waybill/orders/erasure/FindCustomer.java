package dev.waybill.orders.erasure;

import dev.waybill.orders.order.SearchIndex;
import dev.waybill.orders.order.SearchIndex.Contact;
import dev.waybill.orders.phone.SoughtNumber;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.retention.Leftovers;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Finds whom an erasure means, and nobody whose address or number is merely alike. */
@Component
class FindCustomer {

    /** Their orders, and each spelling of the given email and number that a job or a parked message may hold. */
    record Found(Set<UUID> orderIds, Set<String> contacts) {}

    /** A number as it was typed, and in the form that is compared. */
    private record Phone(String written, String read) {}

    private final SearchIndex search;
    private final Leftovers leftovers;

    FindCustomer(SearchIndex search, Leftovers leftovers) {
        this.search = search;
        this.leftovers = leftovers;
    }

    Found find(ErasureRequest who) {
        var found = new Found(new HashSet<>(who.namedOrders()), new HashSet<>());
        if (who.email() != null) {
            addByEmail(who.email(), found);
        }
        if (who.phone() != null) {
            addByPhone(new SoughtNumber(who.phone()), found);
        }
        return found;
    }

    private void addByEmail(String email, Found found) {
        found.contacts().add(email);
        search.contactsByEmail(email).stream()
                .filter(contact -> email.equalsIgnoreCase(contact.email()))
                .forEach(contact -> found.orderIds().add(contact.orderId()));
    }

    private void addByPhone(SoughtNumber sought, Found found) {
        Set<String> fullForms = new TreeSet<>();
        for (Contact contact : search.contactsByDigits(sought.ending())) {
            for (Phone phone : phonesOf(contact)) {
                if (sought.is(phone.read(), contact.country())) {
                    found.orderIds().add(contact.orderId());
                    found.contacts().add(phone.written());
                    SoughtNumber.fullForm(phone.read(), contact.country()).ifPresent(fullForms::add);
                }
            }
        }
        if (fullForms.size() > 1) {
            throw Refusal.invalid(
                    "ambiguous_phone", "/phone", "needs its country code: it may be " + String.join(" or ", fullForms));
        }
        found.contacts().add(sought.typed());
        leftovers.numbersEndingIn(sought.ending()).stream()
                .filter(text -> sought.isWrittenAs(text, fullForms))
                .forEach(found.contacts()::add);
    }

    private static List<Phone> phonesOf(Contact contact) {
        List<Phone> phones = new ArrayList<>();
        if (contact.phone() != null) {
            phones.add(new Phone(contact.phone(), Objects.requireNonNullElse(contact.phoneNumber(), contact.phone())));
        }
        if (contact.recipientPhone() != null) {
            phones.add(new Phone(contact.recipientPhone(), contact.recipientPhone()));
        }
        return phones;
    }
}
