import { expect, test } from "vitest";
import { ApiError } from "@/lib/api/envelope";
import { EditConflict, EditedRecord } from "./edited-record";

const FIRST = { name: "Fourgon", mileage: "1000", city: "Lyon", code: "" };
type Values = typeof FIRST;

/** A form on a record whose server refuses a stale revision, and trims the name. */
function openForm() {
  const server = { stored: { revision: 1, values: FIRST }, writes: 0 };
  const change = (values: Partial<Values>) => {
    server.stored = { revision: server.stored.revision + 1, values: { ...server.stored.values, ...values } };
    return server.stored;
  };
  const record = new EditedRecord(server.stored, {
    valuesOf: ({ values }) => values,
    reload: async () => server.stored,
    groups: [["city", "code"]],
  });
  return {
    server,
    record,
    colleagueSaves: change,
    type: (typed: Partial<Values>) => record.setValues((values) => ({ ...values, ...typed })),
    shown: () => record.state.get(),
    save: () =>
      record.save(async ({ stored, values }) => {
        server.writes++;
        if (stored.revision !== server.stored.revision)
          throw new ApiError(409, { errorCode: "stale_revision" });
        return change({ ...values, name: values.name.trim() });
      }),
  };
}

test("a stale save keeps what was typed and takes the rest, and the next save holds both", async () => {
  const form = openForm();
  form.type({ name: "Camion" });
  form.colleagueSaves({ name: "Utilitaire", mileage: "2000" });

  await expect(form.save()).rejects.toBeInstanceOf(EditConflict);
  expect(form.server.stored.values.name).toBe("Utilitaire");
  expect(form.shown()).toMatchObject({
    values: { name: "Camion", mileage: "2000" },
    conflict: { disputed: ["name"], taken: ["mileage"] },
  });

  await form.save();
  expect(form.server.stored.values).toMatchObject({ name: "Camion", mileage: "2000" });
  expect(form.shown().conflict).toBeUndefined();
});

test("a town and its code are kept or given up together", async () => {
  const form = openForm();
  form.type({ city: "Nantes" });
  form.colleagueSaves({ city: "Lille", code: "59350" });
  await expect(form.save()).rejects.toBeInstanceOf(EditConflict);
  expect(form.shown().values).toMatchObject({ city: "Nantes", code: "" });

  form.record.takeTheirs("city");
  expect(form.shown()).toMatchObject({
    values: { city: "Lille", code: "59350" },
    conflict: { disputed: [] },
  });
});

test.each([{}, { name: "Camion" }])("a newer revision that changed %j is no conflict", async (theirs) => {
  const form = openForm();
  form.type({ name: "Camion" });
  form.colleagueSaves(theirs);
  await form.save();
  expect([form.server.stored.values.name, form.server.writes]).toEqual(["Camion", 2]);
});

test("a server that always refuses is asked three times", async () => {
  const form = openForm();
  let writes = 0;
  const saving = form.record.save(async () => {
    writes++;
    throw new ApiError(409, { errorCode: "stale_revision" });
  });
  await expect(saving).rejects.toMatchObject({ code: "stale_revision" });
  expect(writes).toBe(3);
});

test("a save takes the server's tidying, and keeps what was typed meanwhile", async () => {
  const form = openForm();
  form.type({ name: " Camion " });
  const saving = form.save();
  form.type({ mileage: "3000" });
  await saving;
  expect(form.shown()).toMatchObject({
    values: { name: "Camion", mileage: "3000" },
    base: { mileage: "1000" },
  });
});

test("an untouched form follows a newer copy, and a touched one finds it when it saves", async () => {
  const form = openForm();
  const oldest = form.server.stored;
  form.record.follow(form.colleagueSaves({ mileage: "2000" }));
  form.record.follow(oldest);
  expect(form.shown().values.mileage).toBe("2000");

  form.type({ name: "Camion" });
  form.record.follow(form.colleagueSaves({ name: "Utilitaire" }));
  await expect(form.save()).rejects.toBeInstanceOf(EditConflict);
});

test("a revision that changed no field is followed, so that the next save is not refused", async () => {
  const form = openForm();
  form.type({ name: "Camion" });
  form.record.follow(form.colleagueSaves({}));
  await form.save();
  expect(form.server).toMatchObject({ writes: 1, stored: { values: { name: "Camion" } } });
});
