package dev.waybill.sandbox.store;

import static java.util.Objects.requireNonNullElse;

/** A customer and where they live. A store checks none of it, and what is left out is blank. */
public record Recipient(
        String firstName,
        String lastName,
        String company,
        String street,
        String street2,
        String city,
        String state,
        String postcode,
        String country,
        String email,
        String phone) {

    public static final Recipient ADA = new Recipient(
            "Ada",
            "Example",
            "",
            "1 Main St",
            "",
            "Portland",
            "ME",
            "04101",
            "US",
            "ada@example.com",
            "(202) 555-0123");

    public Recipient {
        firstName = requireNonNullElse(firstName, "");
        lastName = requireNonNullElse(lastName, "");
        company = requireNonNullElse(company, "");
        street = requireNonNullElse(street, "");
        street2 = requireNonNullElse(street2, "");
        city = requireNonNullElse(city, "");
        state = requireNonNullElse(state, "");
        postcode = requireNonNullElse(postcode, "");
        country = requireNonNullElse(country, "");
        email = requireNonNullElse(email, "");
        phone = requireNonNullElse(phone, "");
    }

    public Recipient named(String firstName, String lastName) {
        return new Recipient(
                firstName, lastName, company, street, street2, city, state, postcode, country, email, phone);
    }

    public Recipient company(String company) {
        return new Recipient(
                firstName, lastName, company, street, street2, city, state, postcode, country, email, phone);
    }

    public Recipient street(String street) {
        return new Recipient(
                firstName, lastName, company, street, street2, city, state, postcode, country, email, phone);
    }

    public Recipient in(String city, String state, String postcode, String country) {
        return new Recipient(
                firstName, lastName, company, street, street2, city, state, postcode, country, email, phone);
    }
}
